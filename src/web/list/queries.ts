import { graphql } from '../client/graphql.js';
import { DRUG_RANKING } from '../drugs/queries.js';
import { NAMED } from '../entity/queries.js';

export const RESOLVE = graphql(
  `
    query Resolve($kind: Kind!, $names: [String!]!) {
      resolve(kind: $kind, names: $names) {
        input
        status
        via
        approximate
        match {
          ...Named
        }
        candidates {
          ...Named
          description
        }
        suggestions {
          ...Named
          description
        }
      }
    }
  `,
  [NAMED],
);

export const EXAMPLE_LIST = graphql(`
  query ExampleList {
    diseases(first: 12, sort: LINKS) {
      nodes {
        name
      }
    }
    examples: diseases(first: 1, sort: LINKS) {
      nodes {
        LNCRNA: lncRnas(first: 15) {
          nodes {
            name
          }
        }
        MIRNA: miRnas(first: 15) {
          nodes {
            name
          }
        }
        GENE: genes(first: 15) {
          nodes {
            name
          }
        }
        DRUG: drugs(first: 15) {
          nodes {
            name
          }
        }
      }
    }
  }
`);

export const ENRICHMENT = graphql(
  `
    query Enrichment(
      $kind: Kind!
      $ids: [ID!]!
      $background: [ID!]
      $includeDescendants: Boolean
      $first: Int
      $after: String
    ) {
      enrichment(
        kind: $kind
        ids: $ids
        background: $background
        includeDescendants: $includeDescendants
        first: $first
        after: $after
      ) {
        totalCount
        listSize
        backgroundSize
        testedCount
        dropped {
          input
          reason
          entities {
            ...Named
          }
        }
        droppedBackground {
          reason
        }
        pageInfo {
          endCursor
        }
        nodes {
          disease {
            ...Named
          }
          hitCount
          listSize
          diseaseSize
          backgroundSize
          foldEnrichment
          p
          fdr
          hits(first: 10) {
            nodes {
              subject {
                ...Named
              }
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const DISEASES_NEAR = graphql(
  `
    query DiseasesNearList($genes: [ID!]!, $measure: GeneListMeasure, $first: Int, $after: String) {
      geneList(genes: $genes) {
        dropped {
          input
          reason
          entities {
            ...Named
          }
        }
        similarDiseases(measure: $measure, first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            rank
            ties
            score
            disease {
              ...Named
            }
            sharedGenes(first: 0) {
              totalCount
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const RNAS_NEAR = graphql(
  `
    query RnasNearList($genes: [ID!]!, $kind: Kind!, $first: Int, $after: String) {
      geneList(genes: $genes) {
        predictions(kind: $kind, first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            rank
            ties
            score
            lift
            candidate {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const DRUGS_NEAR = graphql(
  `
    query DrugsNearList($genes: [ID!]!, $first: Int, $after: String) {
      geneList(genes: $genes) {
        drugCandidates(first: $first, after: $after) {
          ...DrugRanking
        }
      }
    }
  `,
  [DRUG_RANKING],
);
