import Papa from 'papaparse';
import type { Column } from './column.js';

/** Papa's own pattern misses a formula after a space, or one with a line break in it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Text that a spreadsheet would run gets a quote mark before it. Numbers, negative ones too, stay numbers. */
export function toCsv<Row>(columns: Column<Row>[], rows: Row[]): string {
  const kept = columns.filter(({ value }) => value);
  const table = [kept.map(({ title }) => title), ...rows.map((row) => kept.map(({ value }) => value!(row)))];
  // Where the list separator is a semicolon, Excel would start a new cell at an unquoted one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  // Without the byte order mark, Excel does not read UTF-8.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
