import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const STARTING_POINTS = graphql(
  `
    query StartingPoints {
      diseases(first: 3, sort: LINKS, filter: { identifiedOnly: true }) {
        nodes {
          ...Named
        }
      }
      lncRnas(first: 2, sort: LINKS) {
        nodes {
          ...Named
        }
      }
      miRnas(first: 1, sort: LINKS) {
        nodes {
          ...Named
        }
      }
    }
  `,
  [NAMED],
);
