import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError } from 'graphql';
import type { GraphQLFormattedError } from 'graphql';
import { NosographError } from '../domain/nosograph-error.js';

/** Clients get our own messages and GraphQL's. Anything else may hold Cypher or a path, and is only logged. */
export function errorFormatter(
  log: (error: unknown) => void,
): (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError {
  return (formatted, error) => {
    const cause = unwrapResolverError(error);
    const own = [cause, (cause as GraphQLError).originalError].find((one) => one instanceof NosographError);
    if (own) return { ...formatted, message: own.message, extensions: { ...own.details, code: own.code } };
    if (cause instanceof GraphQLError && formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR')
      return formatted;
    log(cause);
    const message = 'The server failed to answer this. Its log has the cause.';
    return { ...formatted, message, extensions: { code: 'INTERNAL_SERVER_ERROR' } };
  };
}
