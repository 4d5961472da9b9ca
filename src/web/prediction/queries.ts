import { MEASURED } from '../accuracy/queries.js';
import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const RANKING = graphql(
  `
    fragment Ranking on PredictionConnection {
      method
      note
      totalCount
      rankedCount
      pageInfo {
        endCursor
      }
      evaluation {
        ...Measured
      }
      nodes {
        rank
        ties
        score
        lift
        candidate {
          ...Named
          description
        }
        disease {
          ...Named
        }
        knownForParents {
          ...Named
        }
      }
    }
  `,
  [NAMED, MEASURED],
);

export const CANDIDATES = graphql(
  `
    query Candidates(
      $id: ID!
      $kind: Kind!
      $method: Method
      $filter: EntityFilter
      $first: Int
      $after: String
    ) {
      entity: disease(id: $id) {
        name
        lncRnas(first: 0) {
          totalCount
        }
        miRnas(first: 0) {
          totalCount
        }
        ranking: predictions(kind: $kind, method: $method, filter: $filter, first: $first, after: $after) {
          ...Ranking
          unranked {
            reason
            entity {
              ...Named
            }
          }
        }
      }
    }
  `,
  [RANKING, NAMED],
);

export const PREDICTED_DISEASES = graphql(
  `
    query PredictedDiseases($id: ID!, $method: Method, $filter: DiseaseFilter, $first: Int, $after: String) {
      entity: lncRna(id: $id) {
        name
        ranking: predictedDiseases(method: $method, filter: $filter, first: $first, after: $after) {
          ...Ranking
        }
      }
    }
  `,
  [RANKING],
);
