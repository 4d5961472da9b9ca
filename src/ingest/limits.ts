import { NosographError } from '../domain/nosograph-error.js';

/** What one file may hold. */
export const LIMITS = {
  /** On disk, and again once unpacked. */
  bytes: 256 * 2 ** 20,
  lines: 10_000_000,
  'characters in a line': 4_000_000,
  /** The rectangle that a sheet's values span. */
  'cells in a sheet': 20_000_000,
  claims: 2_000_000,
  links: 10_000_000,
};

export function overLimit(what: keyof typeof LIMITS): NosographError {
  const limit = LIMITS[what];
  const amount =
    what === 'bytes' ? `${limit / 2 ** 20} MB once unpacked` : `${limit.toLocaleString('en')} ${what}`;
  return new NosographError(
    'LIMIT_EXCEEDED',
    `the file is over the limit of ${amount}. Split it, or take the source's curated or filtered download.`,
    { limit },
  );
}
