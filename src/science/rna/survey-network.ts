import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { neighbours } from '../../domain/adjacency.js';
import { kthLargest } from '../algebra/kth-largest.js';
import { rowOf } from '../algebra/matrix.js';
import { rankScores } from '../prediction/rank-scores.js';
import type { RnaNetwork } from './rna-network.js';

/** The mean and population deviation of the similarities of all distinct pairs of RNAs. */
export interface Spread {
  mean: number;
  deviation: number;
}

export interface Neighbour {
  rna: number;
  similarity: number;
}

export interface NetworkSurvey {
  spread: Spread;
  /** Each RNA's most similar others, in the order that `rankScores` gives its row, without those at 0. */
  nearest: (readonly Neighbour[])[];
}

/** The z-score of a similarity and its upper normal tail; NaN if all pairs are equally similar. */
export function significance(similarity: number, { mean, deviation }: Spread): { z: number; p: number } {
  const z = deviation > 0 ? (similarity - mean) / deviation : NaN;
  return { z, p: normalCdf(-z, 0, 1) };
}

const STRIP = 128;

/** One pass over all pairs, a strip of profiles at a time. */
export function surveyNetwork(network: RnaNetwork, count = 20): NetworkSurvey {
  const { of, members, sizes } = network.profiles;
  const nearest = new Array<readonly Neighbour[]>(of.length);
  let [sum, squares] = [0, 0];
  for (const [profile, row] of everyRow(network)) {
    for (let other = 0; other < row.length; other++) {
      const pairs = sizes[profile] * (other === profile ? sizes[other] - 1 : sizes[other]);
      sum += pairs * row[other];
      squares += pairs * row[other] * row[other];
    }
    const best = bestOfRow(network, profile, row, count + 1);
    const common = best.slice(0, count);
    for (const rna of neighbours(members, profile)) nearest[rna] = common;
    common.forEach(({ rna }, at) => {
      if (of[rna] === profile) nearest[rna] = best.toSpliced(at, 1);
    });
  }
  const pairs = Math.max(1, of.length * (of.length - 1));
  const mean = sum / pairs;
  const variance = squares / pairs - mean * mean;
  // Where all pairs are equal, rounding leaves a variance that is not quite 0.
  return { spread: { mean, deviation: variance > 1e-14 * mean * mean ? Math.sqrt(variance) : 0 }, nearest };
}

function* everyRow({ profiles: { sizes }, similarities }: RnaNetwork): Generator<[number, Float64Array]> {
  for (let start = 0; start < sizes.length; start += STRIP) {
    const strip = similarities.rows(start, Math.min(start + STRIP, sizes.length));
    for (let row = 0; row < strip.rows; row++) yield [start + row, rowOf(strip, row)];
  }
}

function bestOfRow(network: RnaNetwork, profile: number, row: Float64Array, count: number): Neighbour[] {
  const { of, members, sizes } = network.profiles;
  // An RNA with no twin must not be the largest of its own row, since ties are judged against that.
  if (sizes[profile] === 1) row[profile] = 0;
  const lowest = Math.max(kthLargest(row, count) - 2e-12, Number.MIN_VALUE);
  const rnas: number[] = [];
  for (let other = 0; other < row.length; other++) {
    if (row[other] < lowest) continue;
    const end = Math.min(members.offsets[other] + count, members.offsets[other + 1]);
    for (let at = members.offsets[other]; at < end; at++) rnas.push(members.targets[at]);
  }
  const sorted = new Int32Array(rnas).sort();
  const similarities = new Float64Array(sorted).map((rna) => row[of[rna]]);
  return rankScores(similarities, { first: count }).map(({ index, score }) => ({
    rna: sorted[index],
    similarity: score,
  }));
}
