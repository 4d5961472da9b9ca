import { initGraphQLTada } from 'gql.tada';
import type { introspection } from '../generated/schema.js';

/** Parses an operation. Its result and variables are typed from schema/schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { ID: string };
  disableMasking: true;
}>();

export type Kind = ReturnType<typeof graphql.scalar<'Kind'>>;
export type Method = ReturnType<typeof graphql.scalar<'Method'>>;
export type Measure = ReturnType<typeof graphql.scalar<'SimilarityMeasure'>>;
export type LinkType = ReturnType<typeof graphql.scalar<'LinkType'>>;
