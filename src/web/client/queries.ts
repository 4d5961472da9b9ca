import type { TadaDocumentNode } from 'gql.tada';
import { graphql } from './graphql.js';

interface Choices {
  __type: { enumValues: { name: string; description: string | null }[] } | null;
}

/** The generated types leave introspection out. */
export const CHOICES = graphql(`
  query Choices($name: String!) {
    __type(name: $name) {
      enumValues {
        name
        description
      }
    }
  }
`) as TadaDocumentNode<Choices, { name: string }>;
