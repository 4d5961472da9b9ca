import { Neo4jError } from 'neo4j-driver';
import { NosographError } from '../domain/nosograph-error.js';
import type { ErrorCode } from '../domain/nosograph-error.js';

const CAUSES: [RegExp, ErrorCode, string][] = [
  [
    /Security\.(Unauthorized|AuthenticationRateLimit|CredentialsExpired)/,
    'BAD_CONFIGURATION',
    'Neo4j refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.',
  ],
  [
    /Security\.Forbidden/,
    'BAD_CONFIGURATION',
    'This Neo4j user may not write. Grant it write and schema rights.',
  ],
  [/DatabaseNotFound/, 'BAD_CONFIGURATION', 'Neo4j has no such database. Check NEO4J_DATABASE.'],
  [
    /TransactionTimedOut|LockClientStopped/,
    'TIMEOUT',
    'Neo4j did not answer within the time limit. Ask for less, or raise NOSOGRAPH_READ_TIMEOUT_SECONDS.',
  ],
  [
    /OutOfMemory|MemoryPool|TransactionMemoryLimit/,
    'STORE_UNAVAILABLE',
    'Neo4j ran out of memory. Give it a larger heap, then try again.',
  ],
  [
    // After one failed write, Neo4j refuses every transaction with a "critical error".
    /TransactionLogError|TransactionCommitFailed|No space left|encountered a critical error/,
    'STORE_UNAVAILABLE',
    'Neo4j could not write to its disk. Free some space, restart it and try again; nothing was published.',
  ],
  [
    /^(ServiceUnavailable|SessionExpired|N\/A)|DatabaseUnavailable|Transaction\.Terminated/,
    'STORE_UNAVAILABLE',
    'Neo4j cannot be reached. Check that it is running and that NEO4J_URI is right, then try again.',
  ],
];

/** A driver error in the user's terms, with no Cypher or address in it. Other errors pass through. */
export function storeError(error: unknown): unknown {
  if (!(error instanceof Neo4jError)) return error;
  const known = CAUSES.find(([pattern]) => pattern.test(`${error.code} ${error.message}`));
  return known ? new NosographError(known[1], known[2], {}, { cause: error }) : error;
}
