import { mean, range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/science/evaluation/seeded-draws.js';
import { hypergeometricTail } from '../../../src/science/statistics/hypergeometric-tail.js';
import { overlapNull } from '../../../src/science/traverse/overlap-null.js';
import { shuffledOverlaps } from '../../support/curveball.js';

const testOf = ([a, b, ...others]: number[][], width: number) =>
  overlapNull({
    columns: range(width).map((column) => ({
      inA: a.includes(column),
      inB: b.includes(column),
      others: others.filter((row) => row.includes(column)).length,
    })),
    otherRowSums: others.map((row) => row.length),
  });

/** A few famous columns and a long tail, as RNAs are. */
function skewed(seed: number, fame: number[]) {
  const random = seededRandom(seed);
  const rowOdds = [...fame, ...range(38).map((row) => 6 / (row + 1))];
  return rowOdds.map((odds) => range(150).filter((column) => random() < 1 / (1 + (column + 1) / (6 * odds))));
}

test.each([
  ['two hubs', [12, 8]],
  ['a hub and a small disease', [12, 0.5]],
  ['two middling diseases', [1.5, 1]],
])('agrees with shuffling for %s', (_, fame) => {
  const matrix = skewed(3, fame);
  const observed = matrix[0].filter((column) => matrix[1].includes(column)).length;
  const overlaps = shuffledOverlaps(matrix, 2000);
  const { expected, p } = testOf(matrix, 150);
  expect(Math.abs(expected / mean(overlaps)! - 1)).toBeLessThan(0.03);
  expect(Math.abs(p - mean(overlaps, (overlap) => +(overlap >= observed))!)).toBeLessThan(0.05);
});

test('finds a planted overlap, and none where fame is all that two hubs share', () => {
  const random = seededRandom(1);
  const matrix = range(40).map(() => range(150).filter((column) => random() < (column < 30 ? 0.8 : 0.03)));
  const [a, b] = matrix;
  const shared = a.filter((column) => b.includes(column)).length;
  expect(hypergeometricTail(shared, 150, a.length, b.length)).toBeLessThan(1e-6);
  expect(testOf(matrix, 150).p).toBeGreaterThan(0.05);
  expect(testOf([range(100, 115), range(100, 115), ...matrix.slice(2)], 150).p).toBeLessThan(1e-6);
});

test('gives a probability and a possible mean for any small matrix', () => {
  fc.assert(
    fc.property(fc.array(fc.subarray(range(7)), { minLength: 2, maxLength: 7 }), (matrix) => {
      const { expected, p } = testOf(matrix, 7);
      expect(p).toBeGreaterThan(0);
      expect(p).toBeLessThanOrEqual(1);
      expect(expected).toBeGreaterThanOrEqual(0);
      expect(expected).toBeLessThanOrEqual(Math.min(matrix[0].length, matrix[1].length) + 1e-9);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
