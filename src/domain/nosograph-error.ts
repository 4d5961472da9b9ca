/** Stable codes: clients see them in `extensions.code`. */
export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'BAD_FILE'
  | 'BAD_CONFIGURATION'
  | 'BAD_CURSOR'
  | 'CURSOR_EXPIRED'
  | 'NOT_FOUND'
  | 'AMBIGUOUS_NAME'
  | 'NOT_SCORED'
  | 'NOT_CONVERGED'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'SERVER_BUSY'
  | 'CLIENT_LEFT'
  | 'BAD_REQUEST'
  | 'FORBIDDEN_HOST'
  | 'WRITES_DISABLED'
  | 'UNAUTHENTICATED'
  | 'DOWNLOAD_FAILED'
  | 'STORE_UNAVAILABLE'
  | 'STORE_BUSY'
  | 'STORE_TOO_NEW'
  | 'TIMEOUT';

/** A failure whose message is meant for the user: it names the cause and the fix. */
export class NosographError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'NosographError';
  }
}

/** What a request was reading has been swept. */
export function sweptMeanwhile(): NosographError {
  return new NosographError('CURSOR_EXPIRED', 'The data changed while this request read it. Ask again.');
}
