import { MEASURED } from '../accuracy/queries.js';
import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';
import { CLAIM } from '../evidence/queries.js';

const QUOTED_LINK = graphql(
  `
    fragment QuotedLink on GraphLink {
      type
      subject {
        ...Named
      }
      object {
        ...Named
      }
      evidence(first: 2) {
        totalCount
        nodes {
          ...Quoted
        }
      }
    }
  `,
  [NAMED, CLAIM],
);

export const PAIR = graphql(
  `
    query Pair($kind: Kind!, $candidate: ID!, $disease: ID!) {
      pair(kind: $kind, candidate: $candidate, disease: $disease) {
        candidate {
          ...Named
        }
        disease {
          ...Named
        }
        direct: known
        known(includeDescendants: true)
      }
    }
  `,
  [NAMED],
);

export const WHY = graphql(
  `
    query Why($kind: Kind!, $candidate: ID!, $disease: ID!, $method: Method) {
      disease(id: $disease) {
        predictions(kind: $kind, method: $method, filter: { among: [$candidate] }, first: 1) {
          method
          note
          rankedCount
          evaluation {
            ...Measured
          }
          nodes {
            rank
            ties
            score
            lift
            knownForParents {
              ...Named
            }
            support(first: 100) {
              totalCount
              nodes {
                via
                name
                description
                contribution
              }
            }
            grounds(first: 8) {
              totalCount
              nodes {
                via
                entity {
                  ...Named
                }
                evidence(first: 2) {
                  totalCount
                  nodes {
                    ...Quoted
                  }
                }
              }
            }
          }
        }
      }
    }
  `,
  [NAMED, CLAIM, MEASURED],
);

export const DRUG_REASONS = graphql(
  `
    fragment DrugReasons on DrugCandidateConnection {
      caveat
      rankedCount
      nodes {
        rank
        ties
        score
        drug {
          ...Named
        }
        knownForParents {
          ...Named
        }
        support(first: 100) {
          totalCount
          nodes {
            route
            contribution
            through {
              name
            }
          }
        }
        grounds: support(first: 8) {
          totalCount
          nodes {
            through {
              ...Named
            }
            links {
              ...QuotedLink
            }
          }
        }
      }
    }
  `,
  [NAMED, QUOTED_LINK],
);

export const WHY_DRUG = graphql(
  `
    query WhyDrug($disease: ID!, $drug: ID!) {
      disease(id: $disease) {
        drugCandidates(filter: { among: [$drug] }, first: 1) {
          ...DrugReasons
        }
      }
    }
  `,
  [DRUG_REASONS],
);

export const WHY_DRUG_FOR_LIST = graphql(
  `
    query WhyDrugForList($genes: [ID!]!, $drug: ID!) {
      geneList(genes: $genes) {
        drugCandidates(filter: { among: [$drug] }, first: 1) {
          ...DrugReasons
        }
      }
    }
  `,
  [DRUG_REASONS],
);

export const WHY_RNA_FOR_LIST = graphql(
  `
    query WhyRnaForList($genes: [ID!]!, $kind: Kind!, $rna: ID!) {
      geneList(genes: $genes) {
        predictions(kind: $kind, filter: { among: [$rna] }, first: 1) {
          nodes {
            rank
            ties
            score
            lift
            candidate {
              ...Named
            }
            support {
              name
              description
              contribution
            }
            grounds(first: 8) {
              totalCount
              nodes {
                disease {
                  ...Named
                }
                link {
                  ...QuotedLink
                }
              }
            }
          }
        }
      }
    }
  `,
  [NAMED, QUOTED_LINK],
);
