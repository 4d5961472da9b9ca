import { graphql } from '../client/graphql.js';

export const NAMED = graphql(`
  fragment Named on Entity {
    id
    name
    kind
  }
`);

export const DESCRIBED = graphql(`
  fragment Described on Entity {
    id
    name
    kind
    description
    identified
    synonyms
    xrefs
  }
`);
