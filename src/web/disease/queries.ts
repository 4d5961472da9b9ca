import { graphql } from '../client/graphql.js';
import { DESCRIBED, NAMED } from '../entity/queries.js';

export const DISEASE = graphql(
  `
    query Disease($id: ID!) {
      entity: disease(id: $id) {
        ...Described
        term {
          parents(first: 50) {
            nodes {
              ...Named
            }
          }
          children(first: 500, sort: LINKS) {
            nodes {
              ...Named
            }
          }
        }
        lncRnas(first: 0, includeDescendants: true) {
          totalCount
        }
        miRnas(first: 0, includeDescendants: true) {
          totalCount
        }
        genes(first: 0, includeDescendants: true) {
          totalCount
        }
        drugs(first: 0, includeDescendants: true) {
          totalCount
        }
      }
    }
  `,
  [DESCRIBED, NAMED],
);
