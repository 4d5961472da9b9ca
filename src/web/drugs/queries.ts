import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const DRUG_RANKING = graphql(
  `
    fragment DrugRanking on DrugCandidateConnection {
      caveat
      totalCount
      pageInfo {
        endCursor
      }
      nodes {
        rank
        ties
        score
        symptomatic
        drug {
          ...Named
        }
        support(first: 3) {
          nodes {
            through {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const DRUG_CANDIDATES = graphql(
  `
    query DrugCandidates($id: ID!, $first: Int, $after: String) {
      disease(id: $id) {
        ...Named
        drugCandidates(first: $first, after: $after) {
          ...DrugRanking
        }
      }
    }
  `,
  [NAMED, DRUG_RANKING],
);
