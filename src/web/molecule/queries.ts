import { graphql } from '../client/graphql.js';
import { DESCRIBED, NAMED } from '../entity/queries.js';

export const MOLECULE = graphql(
  `
    query Molecule($id: ID!) {
      entity: lncRna(id: $id) {
        ...Molecule
      }
    }
  `,
  [
    graphql(
      `
        fragment Molecule on Entity {
          ...Described
          ... on LncRna {
            location
            biotype
            DISEASE: diseases(first: 0) {
              totalCount
            }
            MIRNA: miRnas(first: 0) {
              totalCount
            }
          }
          ... on MiRna {
            family
            DISEASE: diseases(first: 0) {
              totalCount
            }
            GENE: targets(first: 0) {
              totalCount
            }
            LNCRNA: lncRnas(first: 0) {
              totalCount
            }
            DRUG: drugs(first: 0) {
              totalCount
            }
          }
          ... on Gene {
            location
            DISEASE: diseases(first: 0) {
              totalCount
            }
            MIRNA: miRnas(first: 0) {
              totalCount
            }
            DRUG: drugs(first: 0) {
              totalCount
            }
          }
          ... on Drug {
            DISEASE: diseases(first: 0) {
              totalCount
            }
            GENE: targets(first: 0) {
              totalCount
            }
            MIRNA: miRnas(first: 0) {
              totalCount
            }
          }
        }
      `,
      [DESCRIBED],
    ),
  ],
);

export const INTERACTORS = graphql(
  `
    query Interactors($id: ID!, $first: Int, $after: String) {
      gene(id: $id) {
        name
        interactors(first: $first, after: $after) {
          totalCount
          pageInfo {
            endCursor
          }
          edges {
            weight
            network
            node {
              ...Named
            }
          }
        }
      }
    }
  `,
  [NAMED],
);

export const PROCESSES = graphql(`
  query Processes($id: ID!, $first: Int, $after: String) {
    gene(id: $id) {
      name
      processes(first: $first, after: $after) {
        totalCount
        pageInfo {
          endCursor
        }
        nodes {
          id
          name
        }
      }
    }
  }
`);
