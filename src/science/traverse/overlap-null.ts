import { rollup, sum } from 'd3-array';
import { columnOdds } from './column-odds.js';

/** Two rows of a 0/1 matrix: diseases, with genes or RNAs as the columns. */
export interface OverlapMargins {
  /** For each column: whether each of the two has it, and how many other rows do. */
  columns: readonly { inA: boolean; inB: boolean; others: number }[];
  otherRowSums: readonly number[];
}

export interface OverlapTest {
  expected: number;
  /** The chance of at least the observed overlap. */
  p: number;
}

/** Columns of one degree: how many, and the log odds that one is in just one of the rows, or in both. */
interface DegreeClass {
  size: number;
  one: number;
  both: number;
}

const MOST_STEPS = 200;
/** With it, a normal density is right for a count that hardly varies, as in Gosper's form of n!. */
const VARIANCE_FLOOR = 1 / (2 * Math.PI);

/**
 * Tests an overlap against all matrices with the same row and column sums, so that it is no surprise when two
 * well-studied diseases share the RNAs that every disease has.
 *
 * A column of degree d is in neither row, one or both with odds 1 : r(d) : r(d)·r(d − 1). An overlap of k leaves
 * s columns in just one, so its chance is proportional to C(s, a − k) times the chance of the counts (s, k),
 * which a saddlepoint approximation gives. Unlike shuffling, this needs no seed and has no least p.
 */
export function overlapNull({ columns, otherRowSums }: OverlapMargins): OverlapTest {
  const [a, b] = [sum(columns, (column) => +column.inA), sum(columns, (column) => +column.inB)];
  const observed = sum(columns, (column) => +(column.inA && column.inB));
  const degrees = columns.map(({ inA, inB, others }) => +inA + +inB + others).filter((degree) => degree > 0);
  const rowCount = otherRowSums.filter((size) => size > 0).length;
  const atLeast = (least: number): number => degrees.filter((degree) => degree >= least).length;
  const lowest = Math.max(a + b - degrees.length, atLeast(rowCount + 2));
  const highest = Math.min(a, b, atLeast(2), a + b - atLeast(rowCount + 1));
  if (lowest === highest) return { expected: observed, p: 1 };

  const odds = columnOdds(
    otherRowSums,
    columns.map((column) => column.others),
  );
  const classes = Array.from(
    rollup(
      degrees,
      (same) => same.length,
      (degree) => degree,
    ),
    ([degree, size]) => ({
      size,
      one: Math.log(odds(degree)),
      both: Math.log(odds(degree) * odds(degree - 1)),
    }),
  );
  const tilt = { one: 0, both: 0 };
  const logChances: number[] = [];
  for (let k = lowest, logSplits = 0; k <= highest; k++) {
    const s = a + b - 2 * k;
    logChances.push(logSplits + logChanceOfCounts(classes, s, k, tilt));
    logSplits += Math.log(((a - k) * (b - k)) / (s * (s - 1)));
  }
  const peak = logChances.reduce((most, value) => Math.max(most, value));
  const chances = logChances.map((value) => Math.exp(value - peak));
  return {
    expected: lowest + sum(chances, (chance, at) => chance * at) / sum(chances),
    p: Math.min(1, sum(chances.slice(observed - lowest)) / sum(chances)),
  };
}

/** Up to a constant. Newton's method moves `tilt` until the counts are the expected ones; the next k starts there. */
function logChanceOfCounts(
  classes: readonly DegreeClass[],
  s: number,
  k: number,
  tilt: { one: number; both: number },
): number {
  for (let step = 1; ; step++) {
    let [logChance, excessOne, excessBoth] = [-tilt.one * s - tilt.both * k, -s, -k];
    let [varianceOne, varianceBoth, covariance] = [1e-9, 1e-9, 0];
    for (const { size, ...logOdds } of classes) {
      const [x, y] = [Math.exp(logOdds.one + tilt.one), Math.exp(logOdds.both + tilt.both)];
      const [one, both] = [x / (1 + x + y), y / (1 + x + y)];
      logChance += size * Math.log1p(x + y);
      excessOne += size * one;
      excessBoth += size * both;
      varianceOne += size * one * (1 - one);
      varianceBoth += size * both * (1 - both);
      covariance -= size * one * both;
    }
    if (Math.abs(excessOne) + Math.abs(excessBoth) < 1e-3 || step === MOST_STEPS) {
      const spread = (varianceOne + VARIANCE_FLOOR) * (varianceBoth + VARIANCE_FLOOR) - covariance ** 2;
      return logChance - Math.log(spread) / 2;
    }
    const determinant = varianceOne * varianceBoth - covariance ** 2;
    const one = (varianceBoth * excessOne - covariance * excessBoth) / determinant;
    const both = (varianceOne * excessBoth - covariance * excessOne) / determinant;
    // A step of logarithmic length never overshoots, however flat the function is where it starts.
    const length = Math.max(Math.abs(one), Math.abs(both), Math.abs(one - both));
    tilt.one -= (one * Math.log1p(length)) / length;
    tilt.both -= (both * Math.log1p(length)) / length;
  }
}
