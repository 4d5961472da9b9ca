import fc from 'fast-check';
import { expect, it } from 'vitest';
import { adjacency, transpose } from '../../../src/domain/adjacency.js';
import { rankScores } from '../../../src/science/prediction/rank-scores.js';

it('shares a rank within a tie, which rounding does not break', () => {
  expect(rankScores([0.3, 9, 0.1 + 0.2, 0, 1, 0.3 + 1e-10], { except: [1] })).toEqual([
    { index: 4, score: 1, rank: 1, ties: 1 },
    { index: 5, score: 0.3 + 1e-10, rank: 2, ties: 1 },
    { index: 0, score: 0.3, rank: 3, ties: 2 },
    { index: 2, score: 0.1 + 0.2, rank: 3, ties: 2 },
    { index: 3, score: 0, rank: 5, ties: 1 },
  ]);
});

it('gives the same first page as the whole ranking, for negative scores too', () => {
  const score = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.nat(2)).map(([a, b]) => a * (1 + b * 1e-15));
  fc.assert(
    fc.property(fc.array(score, { maxLength: 40, size: 'max' }), fc.nat(45), (scores, first) => {
      const except = [0, 3].filter((index) => index < scores.length);
      const whole = rankScores(scores, { except });
      expect(whole).toHaveLength(scores.length - except.length);
      expect(rankScores(scores, { except, first })).toEqual(whole.slice(0, first));
      for (const { score: own, rank } of whole) {
        expect(rank).toBe(1 + whole.filter((other) => other.score > own + 0.5).length);
      }
    }),
    { seed: 1 },
  );
});

it('ranks the members of groups as it would rank their scores one by one', () => {
  const groupOf = fc.array(fc.nat(7), { maxLength: 40, size: 'max' });
  const values = fc.array(fc.nat(3), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(groupOf, values, fc.nat(12), (extra, scores, first) => {
      const of = [...extra, ...scores.keys()];
      const members = transpose(adjacency(of.length, scores.length, [...of.keys()], of));
      expect(rankScores(scores, { members, first })).toEqual(
        rankScores(
          of.map((group) => scores[group]),
          { first },
        ),
      );
    }),
    { seed: 1 },
  );
});
