import { quickselect } from 'd3-array';

/** Puts the `needed` first rows in order, in place. The others follow in any order, as no page reads them. */
export function sortFirst<Row>(rows: Row[], needed: number, compare: (a: Row, b: Row) => number): Row[] {
  if (needed === 0) return rows;
  if (needed > rows.length / 2) return rows.sort(compare);
  quickselect(rows, needed, 0, rows.length - 1, compare as never);
  rows
    .slice(0, needed)
    .sort(compare)
    .forEach((row, at) => (rows[at] = row));
  return rows;
}
