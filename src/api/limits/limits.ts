import { NosographError } from '../../domain/nosograph-error.js';
import type { ErrorCode } from '../../domain/nosograph-error.js';
import { variableOf } from '../../services/configuration.js';
import type { Configuration } from '../../services/configuration.js';

type Limit = keyof Configuration & (`max${string}` | 'requestsPerMinute' | 'requestTimeoutSeconds');

export type Limits = Pick<Configuration, Limit>;

/** Every refusal says which limit it was, how large that is, and which setting changes it. */
export function overLimit(
  limits: Limits,
  name: Limit,
  cause: string,
  code: ErrorCode = 'LIMIT_EXCEEDED',
): NosographError {
  const [limit, setting] = [limits[name], variableOf(name)];
  return new NosographError(code, `${cause} The limit is ${limit} (${setting}).`, { limit, setting });
}
