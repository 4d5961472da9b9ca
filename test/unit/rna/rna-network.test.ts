import { mean, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rankScores } from '../../../src/science/prediction/rank-scores.js';
import { rwr } from '../../../src/science/prediction/rwr.js';
import { topWalks } from '../../../src/science/prediction/top-walks.js';
import { knownRnas } from '../../../src/science/prediction/training.js';
import { RnaNetwork } from '../../../src/science/rna/rna-network.js';
import { significance, surveyNetwork } from '../../../src/science/rna/survey-network.js';
import { denseSimilarity } from '../../support/dense-methods.js';
import { smallTraining } from '../../support/small-training.js';

const forNetworks = (check) =>
  fc.assert(
    fc.property(smallTraining, (training) => void check(RnaNetwork.of(training), denseSimilarity(training))),
    { seed: 1, numRuns: 40 },
  );

it('gives one value by pair, by row, from either end, and as the sum of its disease pairs', () => {
  forNetworks((network, dense) =>
    dense.forEach((expected, a) => {
      const row = [...network.row(a)];
      expect(row).toEqual(expected.map((value) => expect.closeTo(value, 12)));
      expect(row.map((_, b) => network.similarity(b, a))).toEqual(row);
      const explained = row.map((_, b) => sum(network.explain(a, b), (match) => match.share));
      expect(explained).toEqual(row.map((value) => expect.closeTo(value, 12)));
    }),
  );
});

it('surveys the spread of all distinct pairs, and the start of each ranked row', () => {
  forNetworks((network, dense) => {
    const { spread, nearest } = surveyNetwork(network, 3);
    const pairs = dense.flatMap((row, a) => row.slice(0, a));
    const centre = mean(pairs) ?? 0;
    const deviation = Math.sqrt(mean(pairs, (value) => (value - centre) ** 2) ?? 0);
    expect(spread).toEqual({ mean: expect.closeTo(centre, 10), deviation: expect.closeTo(deviation, 7) });
    expect(surveyNetwork(network, 0).spread).toEqual(spread);
    nearest.forEach((neighbours, a) => {
      const ranked = rankScores(network.row(a), { except: [a], first: 3 }).filter(({ score }) => score > 0);
      expect(neighbours).toMatchObject(ranked.map(({ index, score }) => ({ index, score })));
    });
  });
});

it("ranks a disease's first RNAs by profile as its whole ranking does", () => {
  forNetworks(({ training }) => {
    const model = rwr.fit(training);
    topWalks(training, 4).forEach((list, at) => {
      const except = knownRnas(training, training.diseases[at]);
      const whole = rankScores(model.scoreDisease(training.diseases[at]), { except });
      expect(list).toEqual({ top: whole.slice(0, 4), total: whole.length });
    });
  });
});

it('gives the upper normal tail, and nothing where there is no spread', () => {
  expect(significance(0.7, { mean: 0.1, deviation: 0.1 }).p / 9.865876e-10).toBeCloseTo(1, 5);
  expect(significance(1, { mean: 1, deviation: 0 })).toEqual({ z: NaN, p: NaN });
});
