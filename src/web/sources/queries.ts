import { graphql } from '../client/graphql.js';

export const SOURCES = graphql(`
  query Sources {
    meta {
      version
      dataVersion
      scoreRun {
        number
        dataVersion
        finishedAt
        damping
        restart
        network
      }
      sources {
        name
        version
        terms
        homepage
        redistributable
        claimCount
        updatedAt
        files {
          name
          checksum
        }
      }
    }
  }
`);
