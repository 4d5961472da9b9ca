import { stringify } from 'csv-stringify';
import type { Stringifier } from 'csv-stringify';

/** Turns lists of cells into TSV. Text that a spreadsheet would run as a formula gets a quote mark before it. */
export function tsv(): Stringifier {
  return stringify({
    delimiter: '\t',
    escape_formulas: true,
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
