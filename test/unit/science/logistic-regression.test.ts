import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logisticRegression } from '../../../src/science/prediction/consensus/logistic-regression.js';

/** A two-by-two table: the weights of (x, label) = (0, 0), (0, 1), (1, 0) and (1, 1). */
const table = (weights) => ({ values: [0, 0, 1, 1], labels: [0, 1, 0, 1], weights });
const flat = { means: [0], precision: 1e-9, nonNegative: [false] };
const counts = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 4, maxLength: 4 });

it('gives the log odds ratio of a table, whatever the base rate of each group', () => {
  fc.assert(
    fc.property(counts, ([a, b, c, d]) => {
      const [slope] = logisticRegression([table([a, b, c, d]), table([7 * a, b, 7 * c, d])], flat);
      expect(slope).toBeCloseTo(Math.log((a * d) / (b * c)), 2);
    }),
    { seed: 1 },
  );
});

it('holds a coefficient at its bound, and fits the others as if it were absent', () => {
  // The first feature lowers the odds, and goes with the second.
  const group = {
    values: [0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1],
    labels: [0, 1, 0, 1, 0, 1],
    weights: [90, 10, 20, 30, 40, 10],
  };
  const [held, free] = logisticRegression([group], {
    means: [1, 0],
    precision: 1e-9,
    nonNegative: [true, false],
  });
  expect(held).toBe(0);
  expect(free).toBeCloseTo(Math.log((90 * 40) / (10 * 60)), 3);
});

it('stays finite where the labels separate, and at the prior without examples', () => {
  const prior = { means: [0.5], precision: 1, nonNegative: [true] };
  const [slope] = logisticRegression([{ values: [0, 1], labels: [0, 1], weights: [1, 1] }], prior);
  // The pull of the data, which by symmetry is the error at either row, balances that of the prior.
  expect(slope - 0.5).toBeCloseTo(1 / (1 + Math.exp(slope / 2)), 4);
  expect(logisticRegression([], prior)).toEqual([0.5]);
});
