import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { rowOf } from '../algebra/matrix.js';
import { STRIP } from '../algebra/triangle.js';
import { rankScores } from '../prediction/rank-scores.js';
import type { Ranked } from '../prediction/rank-scores.js';
import type { Profiles } from './profiles.js';
import type { RnaNetwork } from './rna-network.js';

/** The mean and population deviation of the similarities of all distinct pairs of RNAs. */
export interface Spread {
  mean: number;
  deviation: number;
}

export interface NetworkSurvey {
  spread: Spread;
  /** Each RNA's most similar others, in the order that `rankScores` gives its row, without those at 0. */
  nearest: (readonly Pick<Ranked, 'index' | 'score'>[])[];
}

/** The z-score of a similarity and its upper normal tail; NaN if all pairs are equally similar. */
export function significance(similarity: number, { mean, deviation }: Spread): { z: number; p: number } {
  const z = deviation > 0 ? (similarity - mean) / deviation : NaN;
  return { z, p: normalCdf(-z, 0, 1) };
}

/** One pass over all pairs, a strip of profiles at a time. With a `count` of 0 it finds the spread alone. */
export function surveyNetwork({ profiles, similarities }: RnaNetwork, count = 20): NetworkSurvey {
  const { of, sizes } = profiles;
  const nearest: NetworkSurvey['nearest'] = new Array(of.length).fill([]);
  const moments = new Float64Array(2);
  for (let from = 0; from < sizes.length; from += STRIP) {
    const to = Math.min(from + STRIP, sizes.length);
    similarities.withRows(from, count > 0 ? sizes.length : to, (strip) => {
      for (let profile = from; profile < to; profile++) {
        const row = rowOf(strip, profile - from);
        addMoments(moments, sizes, profile, row);
        if (count > 0) listNearest(nearest, profiles, profile, row, count);
      }
    });
  }
  const pairs = Math.max(1, (of.length * (of.length - 1)) / 2);
  const mean = moments[0] / pairs;
  const variance = moments[1] / pairs - mean * mean;
  // Where all pairs are equal, rounding leaves a variance that is not quite 0.
  return { spread: { mean, deviation: variance > 1e-14 * mean * mean ? Math.sqrt(variance) : 0 }, nearest };
}

/** Adds the similarities, and their squares, of a profile's members to each other and to earlier profiles. */
function addMoments(moments: Float64Array, sizes: Float64Array, profile: number, row: Float64Array): void {
  let sum = (sizes[profile] - 1) / 2;
  let squares = sum;
  for (let other = 0; other < profile; other++) {
    sum += sizes[other] * row[other];
    squares += sizes[other] * row[other] * row[other];
  }
  moments[0] += sizes[profile] * sum;
  moments[1] += sizes[profile] * squares;
}

function listNearest(
  nearest: NetworkSurvey['nearest'],
  { of, members, sizes }: Profiles,
  profile: number,
  row: Float64Array,
  count: number,
): void {
  // An RNA with no twin must not be the largest of its own row, since ties are judged against that.
  const except = sizes[profile] === 1 ? [profile] : [];
  const best = rankScores(row, { except, first: count + 1, members, least: Number.MIN_VALUE });
  const common = best.slice(0, count);
  for (let at = members.offsets[profile]; at < members.offsets[profile + 1]; at++)
    nearest[members.targets[at]] = common;
  for (let at = 0; at < common.length; at++) {
    if (of[common[at].index] === profile) nearest[common[at].index] = best.toSpliced(at, 1);
  }
}
