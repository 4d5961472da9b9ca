import { getNamedType, getNullableType, isListType } from 'graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { getComplexity } from 'graphql-query-complexity';
import type { ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../connection/page-size.js';
import { ARGUMENT_WEIGHTS, fieldWeight } from './field-weight.js';

/** For a list whose length the request does not fix. Its true length is charged as the response is built. */
const SHORT_LIST = 2;
const SCHEMA_TYPES = 100;

/** A field costs its weight and the items that it is given, plus what is asked of a row, once for each row. */
export function operationCost(
  schema: GraphQLSchema,
  query: DocumentNode,
  variables?: Record<string, unknown>,
): number {
  return getComplexity({ schema, query, variables, estimators: [fieldCost], maxQueryNodes: Infinity });
}

/** Variables with the same key have the same cost. */
export function costKey(variables: Record<string, unknown>): string {
  return JSON.stringify(variables, (_, value: unknown) =>
    typeof value === 'string' ? '' : Array.isArray(value) ? value.length : value,
  );
}

function fieldCost(estimate: ComplexityEstimatorArgs): number {
  const { type, field, args, childComplexity } = estimate;
  const extra = Object.keys(args).reduce(
    (sum, name) => sum + (isGiven(args[name]) ? (ARGUMENT_WEIGHTS[name] ?? 0) : 0),
    0,
  );
  return fieldWeight(type, field) + extra + itemsIn(args) + rowsOf(estimate) * childComplexity;
}

function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function rowsOf({ type, field, args }: ComplexityEstimatorArgs): number {
  if (getNamedType(field.type).name.endsWith('Connection'))
    return Math.max(1, Math.min(args.first ?? DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE));
  const isPage = type.name.endsWith('Connection') && ['nodes', 'edges'].includes(field.name);
  if (isPage || !isListType(getNullableType(field.type))) return 1;
  return field.name === 'types' ? SCHEMA_TYPES : itemsIn(args) || SHORT_LIST;
}

function itemsIn(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + itemsIn(item), 0);
}
