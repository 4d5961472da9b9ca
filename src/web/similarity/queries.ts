import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const SIMILAR_DISEASES = graphql(
  `
    query SimilarDiseases(
      $id: ID!
      $measure: SimilarityMeasure
      $excludeLineage: Boolean
      $minGenes: Int
      $first: Int
      $after: String
    ) {
      disease(id: $id) {
        ...Named
        similarDiseases(
          measure: $measure
          excludeLineage: $excludeLineage
          minGenes: $minGenes
          first: $first
          after: $after
        ) {
          note
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            rank
            ties
            score
            b {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const SIMILAR_RNAS = graphql(
  `
    query SimilarRnas($id: ID!, $minDiseases: Int, $first: Int, $after: String) {
      entity: lncRna(id: $id) {
        name
        similarRnas(minDiseases: $minDiseases, first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            similarity
            z
            b {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const DISEASE_PAIRS = graphql(
  `
    query DiseasePairs($kind: Kind!, $a: ID!, $b: ID!, $first: Int, $after: String) {
      rnaSimilarity(kind: $kind, a: $a, b: $b) {
        a {
          ...Named
        }
        b {
          ...Named
        }
        similarity
        z
        undefinedReason
        diseasePairs(first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            contribution
            similarity
            diseaseOfA {
              ...Named
            }
            diseaseOfB {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const COMPARISON = graphql(
  `
    query Comparison($a: ID!, $b: ID!, $first: Int, $after: String) {
      diseaseSimilarity(a: $a, b: $b) {
        a {
          ...Named
        }
        b {
          ...Named
        }
        geneProfile
        infDisSim
        informationFlow
        wang
        lin
        genes(first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            share
            inA
            inB
            gene {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const OVERLAP = graphql(
  `
    query Overlap($a: ID!, $b: ID!, $kind: Kind!, $first: Int, $after: String) {
      diseaseOverlap(a: $a, b: $b, kind: $kind) {
        countA
        countB
        sharedCount
        expected
        p
        undefinedReason
        shared(first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            otherDiseaseCount
            entity {
              ...Named
            }
            linkToA {
              paperCount
            }
            linkToB {
              paperCount
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const MATRIX = graphql(
  `
    query SimilarityMatrix($ids: [ID!]!, $measure: SimilarityMeasure) {
      diseaseSimilarityMatrix(ids: $ids, measure: $measure) {
        entities {
          ...Named
        }
        values
        undefinedReasons
      }
    }
  `,
  [NAMED],
);
