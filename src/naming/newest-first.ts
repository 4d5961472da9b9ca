import { compareText } from '../domain/compare-text.js';

/** Releases of one date are ordered by content, so that the order of import never decides. */
export function newestFirst<Dated extends { release: string }>(dictionaries: readonly Dated[]): Dated[] {
  return dictionaries.toSorted(
    (a, b) => compareText(b.release, a.release) || compareText(JSON.stringify(a), JSON.stringify(b)),
  );
}
