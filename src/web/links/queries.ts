import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

/** Lists that have a disease at neither end take no `includeDescendants`. */
export const LINKS = graphql(
  `
    query KnownLinks($id: ID!, $evidence: EvidenceFilter, $first: Int, $after: String) {
      entity: miRna(id: $id) {
        ...Named
        links: targets(evidence: $evidence, first: $first, after: $after) {
          totalCount
          directCount
          pageInfo {
            endCursor
          }
          edges {
            node {
              ...Named
            }
            direct
            paperCount
            latestYear
            sources
            textMinedOnly
            effects
            annotatedDiseases {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const INHERITED_LINKS = graphql(
  `
    query KnownLinks($id: ID!, $evidence: EvidenceFilter, $first: Int, $after: String) {
      entity: disease(id: $id) {
        ...Named
        links: genes(includeDescendants: true, evidence: $evidence, first: $first, after: $after) {
          totalCount
          directCount
          pageInfo {
            endCursor
          }
          edges {
            node {
              ...Named
            }
            direct
            paperCount
            latestYear
            sources
            textMinedOnly
            effects
            annotatedDiseases {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);
