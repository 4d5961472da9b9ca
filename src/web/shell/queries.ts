import { graphql } from '../client/graphql.js';

export const META = graphql(`
  query Meta {
    meta {
      version
      demo
      dataVersion
      scoresStale
      scoreRun {
        number
      }
      scoring {
        step
      }
      counts {
        diseases
        lncRnas
        miRnas
        genes
        drugs
        links
        claims
      }
    }
  }
`);
