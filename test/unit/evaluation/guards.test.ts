import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { entryRows } from '../../../src/domain/adjacency.js';
import { rowOf } from '../../../src/science/algebra/matrix.js';
import { blindScores } from '../../../src/science/evaluation/blind-scores.js';
import { evaluate } from '../../../src/science/evaluation/evaluate.js';
import { holdOutPlan, kFoldPlan } from '../../../src/science/evaluation/plan.js';
import { seededRandom } from '../../../src/science/evaluation/seeded-draws.js';
import { walkLeaveOneOut } from '../../../src/science/evaluation/walk-leave-one-out.js';
import { METHODS } from '../../../src/science/prediction/methods.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { madeUpSpace } from '../../support/small-training.js';

const context = { space: madeUpSpace(40), codingGenes: true };

/** Diseases differ in fame, as real ones do, but no RNA prefers any of them. */
function randomClaims(seed, count, year) {
  const random = seededRandom(seed);
  return range(count).map(() => ({
    rna: `R${Math.floor(300 * random())}`,
    disease: `D${Math.floor(40 * random() ** 1.5)}`,
    pmid: (year - 1990) * 1e6 + Math.floor(8e6 * random()),
    year: year + Math.floor(8 * random()),
  }));
}

describe.each(METHODS)('$name', (method) => {
  it('gives the same scores whatever links are held out', () => {
    const training = randomClaims(1, 900, 2005);
    const [first, second] = [2, 3].map((seed) => {
      const { links, folds } = holdOutPlan(training, randomClaims(seed, 200 * seed, 2013));
      return blindScores(method, { ...context, ...links }, folds[0].heldOut);
    });
    expect(new Set(first.scores.values).size).toBeGreaterThan(50);
    expect(first).toEqual(second);
  });

  it('gives the same scores even if a held-out link names an RNA and a disease of its own', () => {
    const training = randomClaims(1, 900, 2005);
    const links = compileRnaLinks([...training, { rna: 'new', disease: 'new', year: 2020 }]);
    const plain = blindScores(method, { ...context, ...compileRnaLinks(training) }, []).scores;
    const { scores } = blindScores(method, { ...context, ...links }, [entryRows(links.byRna).length - 1]);
    for (const row of range(plain.rows)) expect(rowOf(scores, row).slice(0, -1)).toEqual(rowOf(plain, row));
  });

  it('does not beat chance on random links', () => {
    const plan = kFoldPlan(randomClaims(4, 2000, 2005), { repeats: 1 });
    const { degreeMatchedAuroc } = evaluate(method, plan, context, { resamples: 0 });
    // Four standard errors of a mean of some 1,800 uniform shares.
    expect(Math.abs(degreeMatchedAuroc - 0.5)).toBeLessThan(0.03);
  });
});

it('would catch a leak: a network that still holds the hidden link finds it in random data', () => {
  const training = { ...context, ...compileRnaLinks(randomClaims(5, 700, 2005)) };
  const meanShare = (leaking) => {
    const shares = walkLeaveOneOut(training, range(0, 600, 4), leaking).filter(
      (share) => !Number.isNaN(share),
    );
    return shares.reduce((a, b) => a + b) / shares.length;
  };
  expect(meanShare(true)).toBeGreaterThan(0.85);
  expect(meanShare(false)).toBeLessThan(0.6);
});
