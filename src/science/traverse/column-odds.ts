import { rollup } from 'd3-array';

const SWEEPS = 60;
/** Stands for infinite odds, where a column has more links than the rows can take. */
const CERTAIN = 1e12;

/**
 * In a 0/1 matrix with these row and column sums, how much likelier a column is to have d − 1 links than d: what
 * one more row would find it worth to take that column. It is the column's multiplier in the maximum-entropy
 * model, in which a cell is 1 with odds row × column, fitted over the classes of equal sums.
 */
export function columnOdds(rowSums: readonly number[], columnSums: readonly number[]): (d: number) => number {
  const [rows, columns] = [rowSums, columnSums].map((sums) =>
    Array.from(
      rollup(
        sums.filter((sum) => sum > 0),
        (same) => same.length,
        (sum) => sum,
      ),
      ([sum, size]) => ({ sum, size, odds: 1 }),
    ),
  );
  const rowCount = rows.reduce((count, { size }) => count + size, 0);
  const rescaled = (odds: number, sum: number, others: typeof rows): number => {
    let expected = 0;
    for (const other of others) expected += (other.size * other.odds) / (1 + other.odds * odds);
    return sum / expected;
  };
  // Without the extra row in the count, a column that is in every row would have no finite odds.
  const shrink = rowCount / (rowCount + 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) column.odds = rescaled(column.odds, column.sum * shrink, rows);
    for (const row of rows) row.odds = rescaled(row.odds, row.sum * shrink, columns);
  }
  return (d) => {
    if (d > rowCount) return CERTAIN;
    let odds = 0;
    for (let sweep = 0; d > 0 && sweep < SWEEPS; sweep++) odds = rescaled(odds, d * shrink, rows);
    return odds;
  };
}
