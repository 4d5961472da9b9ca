import 'reflect-metadata';
import { assertInterfaceType, lexicographicSortSchema, printSchema } from 'graphql';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { drugResolvers } from './drugs/drug-candidate.resolver.js';
import { entityResolvers } from './entity/entity.resolver.js';
import { typeNameOf } from './entity/entity.type.js';
import { ontologyResolvers } from './entity/ontology.resolver.js';
import { EvaluationResolver } from './evaluation/evaluation.resolver.js';
import { FindResolver } from './find/find.resolver.js';
import { paceResolvers } from './limits/pace-resolvers.js';
import { linkResolvers } from './link/link.resolver.js';
import { linkEvidenceResolvers } from './link/link.type.js';
import { GeneResolver, ProcessResolver } from './link/packed-link.resolver.js';
import { MetaResolver } from './meta/meta.resolver.js';
import { EnrichmentResolver } from './own-data/enrichment.resolver.js';
import { geneListResolvers } from './own-data/gene-list.resolver.js';
import { PairResolver } from './prediction/pair.resolver.js';
import { PredictionResolver } from './prediction/prediction.resolver.js';
import { predictionsResolvers } from './prediction/predictions.resolver.js';
import { ClusterPathResolver, SupportResolver } from './prediction/support.resolver.js';
import { diseaseSimilarityResolvers } from './similarity/disease-similarity.resolver.js';
import { rnaSimilarityResolvers } from './similarity/rna-similarity.resolver.js';
import { SimilarityMatrixResolver } from './similarity/similarity-matrix.resolver.js';
import { GraphLinkResolver } from './traverse/graph-link.resolver.js';
import { OverlapResolver } from './traverse/overlap.resolver.js';
import { WalkResolver } from './traverse/walk.resolver.js';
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
  SimilarityMatrixResolver,
  WalkResolver,
  GraphLinkResolver,
  OverlapResolver,
  EnrichmentResolver,
  ...geneListResolvers,
  ...drugResolvers,
  EvaluationResolver,
  WriteResolver,
] as const;

let schema: GraphQLSchema | undefined;

/** The executable schema. Its resolvers take a `Context`. */
export function createSchema(): GraphQLSchema {
  if (schema) return schema;
  schema = buildSchemaSync({ resolvers: RESOLVERS, validate: false });
  // TypeGraphQL makes this asynchronous, which a compiled operation cannot wait for.
  assertInterfaceType(schema.getType('Entity')).resolveType = typeNameOf;
  paceResolvers(schema);
  // TypeGraphQL has no way to describe the root types.
  schema.getQueryType()!.description = 'Every `ID` argument takes an id or an unambiguous name.';
  schema.getMutationType()!.description = 'Writes, which are off unless the server has a write token.';
  return schema;
}

/** The text of schema/schema.graphql. */
export function schemaText(): string {
  return `${printSchema(lexicographicSortSchema(createSchema()))}\n`;
}
