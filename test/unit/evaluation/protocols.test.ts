import { range } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entryRows } from '../../../src/domain/adjacency.js';
import { evaluate } from '../../../src/science/evaluation/evaluate.js';
import { placeFold } from '../../../src/science/evaluation/place-fold.js';
import { placeLeftOut } from '../../../src/science/evaluation/place-left-out.js';
import {
  diseaseHoldOutPlan,
  holdOutPlan,
  kFoldPlan,
  leaveOneOutPlan,
  yearPlan,
} from '../../../src/science/evaluation/plan.js';
import { withoutLinks } from '../../../src/science/evaluation/without-links.js';
import { cluster } from '../../../src/science/prediction/cluster.js';
import { popularity } from '../../../src/science/prediction/popularity.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { smallClaims, smallSpace, smallTraining } from '../../support/small-training.js';

const context = { space: smallSpace, codingGenes: false };
const claimsOf = (text) =>
  text.split(', ').map((row) => {
    const [rna, disease, year] = row.split(' ');
    return { rna, disease, year: Number(year) || undefined };
  });
const grid = range(60).map((at) => ({ rna: `R${(at * at) % 23}`, disease: `D${at % 7}` }));
/** A method that records what it is fitted on and asked for. */
function spy(extra = {}) {
  const calls = [];
  const fit = (training) => ({
    scoreDisease: (disease) => (calls.push({ training, disease }), new Float64Array(training.rnas.length)),
  });
  return { calls, method: { name: 'SPY', fit, ...extra } };
}

it('removes links just as compiling the remaining claims does', () => {
  fc.assert(
    fc.property(smallClaims, fc.array(fc.nat(30)), (rows, removed) => {
      const claims = rows.map((row, pmid) => ({ ...row, pmid }));
      const links = compileRnaLinks(claims);
      const rnaOf = entryRows(links.byRna);
      const gone = removed.map(
        (link) => `${links.rnas[rnaOf[link]]} ${links.diseases[links.byRna.targets[link]]}`,
      );
      const remaining = claims.filter((claim) => !gone.includes(`${claim.rna} ${claim.disease}`));
      expect(withoutLinks(links, removed)).toEqual(compileRnaLinks(remaining));
    }),
    { seed: 1 },
  );
});

it.each([cluster, popularity])('$name places a link by updates just where fitting again does', (method) => {
  const withoutLevels = (placements) =>
    JSON.stringify(placements, [
      'link',
      'rank',
      'ties',
      'pooled',
      'withinDisease',
      'degreeMatched',
      'littleStudied',
      'above',
      'tied',
      'negatives',
    ]);
  fc.assert(
    fc.property(smallTraining, (training) => {
      const links = range(training.byRna.targets.length);
      const refitted = links.flatMap((link) =>
        placeFold(method, training, { number: 0, heldOut: [link], positives: [link] }),
      );
      expect(withoutLevels(placeLeftOut(method, training, links))).toBe(withoutLevels(refitted));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('computes the metrics of a case worked out by hand', () => {
  // Popularity gives the unlinked pairs: bZ 2, cY 2, dY 2 | cZ 1, dZ 1; the test links are cY and dZ.
  const training = claimsOf('a X, a Y, a Z, b X, b Y, c X, d X');
  const plan = holdOutPlan(training, claimsOf('c Y, d Z, a X, e X, a W'));
  expect(plan.leftOut).toEqual({ knownInTraining: 1, unseenRnaOrDisease: 2, undated: 0 });
  expect(evaluate(popularity, plan, context, { resamples: 0 })).toMatchObject({
    positives: 2,
    prevalence: 2 / 5,
    auroc: expect.closeTo((2 / 3 + 0.5 / 3) / 2, 12),
    averagePrecision: expect.closeTo((1 / 3 + 2 / 5) / 2, 12),
    perDiseaseAuroc: (0.5 + 0.25) / 2,
    perDiseaseAveragePrecision: expect.closeTo((1 / 2 + 1 / 3) / 2, 12),
    degreeMatchedAuroc: 0.5,
    recallAt10: 1,
    littleStudiedPositives: 2,
    curve: expect.arrayContaining([
      { recall: 1, falsePositiveRate: expect.closeTo(2.5 / 3), precision: 2 / 4.5 },
    ]),
  });
});

it('counts a tie across the cut of a recall by the share that falls inside', () => {
  const training = [...range(40).map((at) => ({ rna: `R${at}`, disease: 'X' })), ...claimsOf('a Y, a X')];
  const result = evaluate(popularity, holdOutPlan(training, claimsOf('R1 Y, R2 Y')), context, {
    resamples: 0,
  });
  expect(result).toMatchObject({ recallAt10: 0.25, recallAt20: 0.5, recallAt100: 1 });
});

describe('a split by year', () => {
  const claims = claimsOf('a X 2010, a X 2019, b Y 2015, c X 2012, a Y 2016, b X');

  it('tests first reports only, and takes an undated link as neither found nor absent', () => {
    const plan = yearPlan(claims, 2015);
    expect(plan.leftOut).toEqual({ knownInTraining: 1, unseenRnaOrDisease: 0, undated: 1 });
    expect(evaluate(popularity, plan, context)).toMatchObject({ positives: 1, prevalence: 1 / 2 });
  });

  it('dates a claim by its PMID where it states no year', () => {
    const plan = yearPlan([...claims, { rna: 'c', disease: 'Y', pmid: 30_000_000 }], 2015);
    expect(plan.folds[0].positives).toHaveLength(2);
  });

  it('names the years that there are', () => {
    expect(() => yearPlan(claims, 2019)).toThrow(/from 2010 to 2019/);
    expect(() => yearPlan(grid, 2019)).toThrow(/none has a year or a PMID/);
  });
});

it('holds out every link once a repeat, in folds that the seed decides', () => {
  const { links, folds } = kFoldPlan(grid, { folds: 4, repeats: 2 });
  const all = range(links.byRna.targets.length);
  expect(
    folds
      .slice(4)
      .flatMap((fold) => fold.heldOut)
      .sort((a, b) => a - b),
  ).toEqual(all);
  expect(folds[0].heldOut).not.toEqual(folds[4].heldOut);
  expect(kFoldPlan(grid, { folds: 4, repeats: 2 }).folds).toEqual(folds);
  expect(kFoldPlan(grid, { folds: 4, repeats: 2, seed: 2 }).folds).not.toEqual(folds);
  expect(() => kFoldPlan(grid.slice(0, 3))).toThrow(/at least 5 links/);
});

it('asks only about diseases with no link in training, when whole diseases are held out', () => {
  const { calls, method } = spy();
  const plan = diseaseHoldOutPlan(grid, { folds: 3, repeats: 1 });
  evaluate(method, plan, context, { resamples: 0 });
  expect(calls.map((call) => call.disease).sort()).toEqual(plan.links.diseases);
  expect(calls.filter((call) => call.training.diseases.includes(call.disease))).toEqual([]);
  expect(evaluate(popularity, plan, context).auroc).not.toBe(0.5);
});

it('learns afresh for each link of a sample, and says that it is a sample', () => {
  const sizes = [];
  const { method } = spy({ learn: (training) => sizes.push(training.byRna.targets.length) });
  const plan = leaveOneOutPlan(grid);
  const total = plan.links.byRna.targets.length;
  expect(evaluate(method, plan, context, { sample: 7 })).toMatchObject({
    positives: 7,
    perDiseaseAveragePrecision: null,
    sampledFrom: total,
  });
  expect(sizes).toEqual(Array(7).fill(total - 1));
});

it('gives seeded intervals around each figure, and pairs them with popularity', () => {
  const plan = kFoldPlan(grid, { repeats: 2 });
  const result = evaluate(cluster, plan, context);
  expect(evaluate(cluster, plan, context)).toEqual(result);
  expect(result.intervals.auroc.low).toBeLessThan(result.auroc);
  expect(result.intervals.auroc.high).toBeGreaterThan(result.auroc);
  expect(result.overPopularity.auroc.value).toBeCloseTo(
    result.auroc - evaluate(popularity, plan, context).auroc,
    12,
  );
  expect(evaluate({ ...popularity }, plan, context).overPopularity.auroc).toEqual({
    value: 0,
    low: 0,
    high: 0,
  });
});
