import type { GraphQLField, GraphQLNamedType } from 'graphql';

/** A request that costs this much takes one of the few places for heavy work. */
export const HEAVY_COST = 50_000;

/** Roughly what a field takes to compute, where a plain value is 1. The key is `field` or `Type.field`. */
export const FIELD_WEIGHTS: Record<string, number> = {
  'Query.paths': HEAVY_COST,
  enrichment: HEAVY_COST,
  geneList: HEAVY_COST,
  diseaseSimilarityMatrix: HEAVY_COST,
  rnaSimilarityMatrix: HEAVY_COST,
  drugCandidates: 1000,
  neighbourhood: 1000,
  diseaseOverlap: 500,
  similarDiseases: 500,
  predictions: 500,
  predictedDiseases: 500,
  search: 500,
  similarRnas: 200,
  prediction: 50,
  rwr: 50,
  baseline: 10,
  psb: 10,
  semFunSim: 10,
  suggestions: 5,
  // Long texts, which weigh on the response.
  'Claim.sentence': 5,
  description: 3,
};

/** What an argument adds when it is given and is not false. */
export const ARGUMENT_WEIGHTS: Record<string, number> = {
  whatIf: HEAVY_COST,
  seeds: 2000,
  includeDescendants: 50,
};

const WITH_ARGUMENTS = 10;

export function fieldWeight(type: GraphQLNamedType, { name, args }: GraphQLField<unknown, unknown>): number {
  return (
    FIELD_WEIGHTS[`${type.name}.${name}`] ?? FIELD_WEIGHTS[name] ?? (args.length > 0 ? WITH_ARGUMENTS : 1)
  );
}

/** Whether a field may take long enough to wait for a turn of its own. */
export function computes(type: GraphQLNamedType, field: GraphQLField<unknown, unknown>): boolean {
  return fieldWeight(type, field) > 1 && field.name !== 'description' && field.name !== 'sentence';
}
