import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const CLAIM = graphql(
  `
    fragment Quoted on Claim {
      id
      sentence
      pmid
      year
      yearEstimated
      source
      method
      direction
      effect
      action
      textMined
      approximate
      paperRnaCount
      subjectAsWritten
      objectAsWritten
      object {
        ...Named
      }
    }
  `,
  [NAMED],
);

export const PAIR_EVIDENCE = graphql(
  `
    query PairEvidence($kind: Kind!, $candidate: ID!, $disease: ID!, $first: Int, $after: String) {
      pair(kind: $kind, candidate: $candidate, disease: $disease) {
        evidence(includeDescendants: true, first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          nodes {
            ...Quoted
          }
        }
      }
    }
  `,
  [CLAIM],
);

export const LINK_EVIDENCE = graphql(
  `
    query LinkEvidence($subject: ID!, $object: ID!, $first: Int, $after: String) {
      entity: miRna(id: $subject) {
        ...Named
        links: targets(filter: { among: [$object] }, first: 1) {
          edges {
            node {
              ...Named
            }
            evidence(first: $first, after: $after) {
              totalCount
              pageInfo {
                endCursor
              }
              nodes {
                ...Quoted
              }
            }
          }
        }
      }
    }
  `,
  [NAMED, CLAIM],
);
