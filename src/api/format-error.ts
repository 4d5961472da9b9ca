import { GraphQLError } from 'graphql';
import type { GraphQLFormattedError } from 'graphql';
import type { BaseLogger } from 'pino';
import { NosographError } from '../domain/nosograph-error.js';
import type { ErrorCode } from '../domain/nosograph-error.js';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  FORBIDDEN_HOST: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  SERVER_BUSY: 503,
  STORE_BUSY: 503,
  STORE_UNAVAILABLE: 503,
  STORE_TOO_NEW: 503,
  NOT_SCORED: 503,
  TIMEOUT: 503,
};

/** Clients get our own messages and GraphQL's. Anything else may hold Cypher or a path, and is only logged. */
export function formatError(error: unknown, log: Pick<BaseLogger, 'error'>): GraphQLFormattedError {
  const { locations, path, originalError, extensions } = error as Partial<GraphQLError>;
  const cause = originalError ?? error;
  const shown = (message: string, more: object): GraphQLFormattedError => ({
    message,
    ...(error instanceof GraphQLError || originalError ? { locations, path } : {}),
    extensions: { ...more },
  });
  if (cause instanceof NosographError) return shown(cause.message, { ...cause.details, code: cause.code });
  // Without a path it is about the request. With one, it is about an argument, or else about a result of ours.
  if (cause instanceof GraphQLError && (extensions?.code || !path || /^Argument "/.test(cause.message)))
    return shown((error as Error).message, { code: extensions?.code ?? 'BAD_USER_INPUT' });
  log.error({ err: cause }, 'request failed');
  return shown('The server failed to answer this. Its log has the cause.', { code: 'INTERNAL_SERVER_ERROR' });
}

/** The HTTP status of a request that failed as a whole. */
export function statusOf({ code }: NosographError): number {
  return STATUSES[code] ?? 400;
}
