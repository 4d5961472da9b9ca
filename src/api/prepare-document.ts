import { GraphQLError, parse, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { NosographError } from '../domain/nosograph-error.js';
import { checkShape } from './limits/check-shape.js';
import { tooDeep } from './limits/check-values.js';
import { overLimit } from './limits/limits.js';
import type { Limits } from './limits/limits.js';

export const MOST_ERRORS = 20;

/** To locate an error, GraphQL reads the text up to it. Beyond this size, errors have no `locations`. */
const LOCATED = { lines: 500, characters: 20_000 };

export type Prepared = { document: DocumentNode; fields: number } | { errors: readonly GraphQLError[] };

/** Parses, bounds and validates, in that order, so that each step gets only what it can finish quickly. */
export function prepareDocument(schema: GraphQLSchema, text: string, limits: Limits): Prepared {
  try {
    const document = parseWithin(text, limits);
    const fields = checkShape(document, limits);
    const errors = validate(schema, document, undefined, { maxErrors: MOST_ERRORS });
    if (errors.length === 0) return { document, fields };
    return { errors: errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')) };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [withCode(error, 'GRAPHQL_PARSE_FAILED')] };
    if (error instanceof NosographError)
      return { errors: [new GraphQLError(error.message, { originalError: error })] };
    throw error;
  }
}

export function withCode(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code = code;
  return error;
}

function parseWithin(text: string, limits: Limits): DocumentNode {
  const { maxTokens } = limits;
  const tooLong = (): Error =>
    overLimit(
      limits,
      'maxTokens',
      'The operation has too many tokens or lines. Pass long lists as variables.',
    );
  // The parser's own count leaves out comments, of which each line can hold one.
  const lines = text.split(/\r\n?|\n/, maxTokens + 1).length;
  if (lines > maxTokens) throw tooLong();
  try {
    return parse(text, { maxTokens, noLocation: lines > LOCATED.lines || text.length > LOCATED.characters });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(limits);
    throw (error as Error).message.includes(`${maxTokens} tokens`) ? tooLong() : error;
  }
}
