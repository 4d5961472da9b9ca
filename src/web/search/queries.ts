import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const SEARCH = graphql(
  `
    query Search($text: String!, $kinds: [Kind!]) {
      search(text: $text, kinds: $kinds, first: 8) {
        nodes {
          text
          entity {
            ...Named
          }
        }
      }
    }
  `,
  [NAMED],
);
