import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { benjaminiHochberg } from '../../../src/science/statistics/benjamini-hochberg.js';
import { hypergeometricTail } from '../../../src/science/statistics/hypergeometric-tail.js';

const choose = (n, k) =>
  k < 0 || k > n ? 0n : k === 0 ? 1n : (choose(n - 1, k - 1) * BigInt(n)) / BigInt(k);

describe('hypergeometricTail', () => {
  // scipy.stats.hypergeom.sf(hits - 1, population, marked, drawn)
  it.each([
    [3, 50, 10, 8, 0.18777290734135177],
    [1, 20000, 5, 3, 0.0007498500000007501],
    [40, 20000, 300, 200, 1.9882408278245844e-33],
    [150, 20000, 300, 200, 2.045407867867484e-246],
    [990, 20000, 5000, 4000, 0.665305416428021],
    [1100, 20000, 5000, 4000, 2.762595556871131e-5],
    [2, 20000, 5000, 400, 1],
  ])(
    'agrees with SciPy on %d hits from %d, with %d marked and %d drawn',
    (hits, population, marked, drawn, p) => {
      expect(hypergeometricTail(hits, population, marked, drawn) / p).toBeCloseTo(1, 8);
    },
  );

  it('equals the exact sum, at and beyond the ends of the support too', () => {
    const urn = fc
      .nat(60)
      .chain((all) => fc.tuple(fc.nat(all + 1), fc.constant(all), fc.nat(all), fc.nat(all)));
    fc.assert(
      fc.property(urn, ([hits, population, marked, drawn]) => {
        let ways = 0n;
        for (let x = hits; x <= drawn; x++)
          ways += choose(marked, x) * choose(population - marked, drawn - x);
        const exact = Number(ways) / Number(choose(population, drawn));
        return Math.abs(hypergeometricTail(hits, population, marked, drawn) - exact) <= 1e-10 * exact;
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('benjaminiHochberg', () => {
  it('agrees with scipy.stats.false_discovery_control', () => {
    expect([...benjaminiHochberg([0.01, 0.04, 0.03, 0.005, 0.9, 0.03])]).toEqual(
      [0.03, 0.048, 0.045, 0.03, 0.9, 0.045].map((rate) => expect.closeTo(rate, 14)),
    );
  });

  it('counts the tests that are left out as p = 1', () => {
    expect(benjaminiHochberg([0.5, 0.01], 4)).toEqual(benjaminiHochberg([0.5, 0.01, 1, 1]).slice(0, 2));
  });
});
