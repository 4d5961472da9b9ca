import { graphql } from '../client/graphql.js';
import { NAMED } from '../entity/queries.js';

export const DRAWN_LINK = graphql(
  `
    fragment DrawnLink on GraphLink {
      key
      type
      paperCount
      subject {
        ...Named
      }
      object {
        ...Named
      }
    }
  `,
  [NAMED],
);

export const NEIGHBOURHOOD = graphql(
  `
    query Neighbourhood($id: ID!, $kind: Kind, $perGroup: Int) {
      neighbourhood(id: $id, kind: $kind, perGroup: $perGroup) {
        centre {
          ...Named
        }
        groups {
          label
          totalCount
          shownCount
        }
        nodes {
          entity {
            ...Named
          }
        }
        edges {
          ...DrawnLink
        }
      }
    }
  `,
  [NAMED, DRAWN_LINK],
);

export const ENTITY = graphql(
  `
    query AnyEntity($id: ID!) {
      neighbourhood(id: $id, perGroup: 1) {
        centre {
          ...Named
        }
      }
    }
  `,
  [NAMED],
);

export const PATHS = graphql(
  `
    query Paths($from: ID!, $to: ID!, $maxLength: Int, $first: Int, $after: String) {
      paths(from: $from, to: $to, maxLength: $maxLength, first: $first, after: $after) {
        totalCount
        pathCount
        pageInfo {
          endCursor
        }
        nodes {
          share
          entities {
            ...Named
          }
          links {
            ...DrawnLink
          }
        }
      }
    }
  `,
  [NAMED, DRAWN_LINK],
);
