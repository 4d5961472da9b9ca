import { stringify } from 'csv-stringify';
import type { Options, Stringifier } from 'csv-stringify';
import { stringify as stringifyNow } from 'csv-stringify/sync';

const OPTIONS: Options = {
  delimiter: '\t',
  escape_formulas: true,
  cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
};

/** Turns lists of cells into TSV. Text that a spreadsheet would run as a formula gets a quote mark before it. */
export function tsv(): Stringifier {
  return stringify(OPTIONS);
}

/** The same for rows that are at hand. */
export function tsvText(rows: unknown[][]): string {
  return stringifyNow(rows, OPTIONS);
}
