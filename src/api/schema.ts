import 'reflect-metadata';
import { lexicographicSortSchema, printSchema } from 'graphql';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { entityResolvers } from './entity/entity.resolver.js';
import { ontologyResolvers } from './entity/ontology.resolver.js';
import { FindResolver } from './find/find.resolver.js';
import { linkResolvers } from './link/link.resolver.js';
import { linkEvidenceResolvers } from './link/link.type.js';
import { GeneResolver, ProcessResolver } from './link/packed-link.resolver.js';
import { MetaResolver } from './meta/meta.resolver.js';
import { PairResolver } from './prediction/pair.resolver.js';
import { PredictionResolver } from './prediction/prediction.resolver.js';
import { predictionsResolvers } from './prediction/predictions.resolver.js';
import { ClusterPathResolver, SupportResolver } from './prediction/support.resolver.js';
import { diseaseSimilarityResolvers } from './similarity/disease-similarity.resolver.js';
import { rnaSimilarityResolvers } from './similarity/rna-similarity.resolver.js';
import { WriteResolver } from './write/write.resolver.js';

const RESOLVERS = [
  MetaResolver,
  FindResolver,
  ...entityResolvers,
  ...ontologyResolvers,
  ...linkResolvers,
  ...linkEvidenceResolvers,
  GeneResolver,
  ProcessResolver,
  PairResolver,
  ...predictionsResolvers,
  PredictionResolver,
  SupportResolver,
  ClusterPathResolver,
  ...diseaseSimilarityResolvers,
  ...rnaSimilarityResolvers,
  WriteResolver,
] as const;

let schema: GraphQLSchema | undefined;

/** The executable schema. Its resolvers take a `Context`. */
export function createSchema(): GraphQLSchema {
  return (schema ??= buildSchemaSync({ resolvers: RESOLVERS, validate: false }));
}

/** The text of schema/schema.graphql. */
export function schemaText(): string {
  return `${printSchema(lexicographicSortSchema(createSchema()))}\n`;
}
