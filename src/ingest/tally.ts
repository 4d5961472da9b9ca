import type { SkippedRow } from '../domain/parsed-file.js';

/** Reasons that several formats give. The import report counts by reason. */
export const NON_HUMAN = 'not human';
export const NO_NAME = 'missing name';
export const NO_LINK = 'marked as no link';
export const CIRCULAR = 'circRNA';
export const NON_INDICATION = 'not an indication';
export const DATE_FOR_GENE = 'gene symbol turned into a date';
export const PREDICTED = 'predicted, not observed';

/** Beyond this many, a skipped row keeps its line and reason but not its text. */
const MOST_DETAILS = 100_000;

/** The account of a file's rows. */
export class Tally {
  rows = 0;
  readonly skipped: SkippedRow[] = [];
  readonly warnings: SkippedRow[] = [];

  skip(line: number, reason: string, cells: string[]): void {
    if (this.skipped.length >= MOST_DETAILS) this.skipped.push({ line, reason });
    else this.skipped.push({ line, reason, detail: cells.filter(Boolean).join(' | ').slice(0, 160) });
  }

  warn(line: number, reason: string, detail: string): void {
    this.warnings.push({ line, reason, detail: detail.slice(0, 160) });
  }
}
