import { mean, range } from 'd3-array';
import { degree, neighbours } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import { jaccard } from './cluster-coherence.js';

export interface DrugSharing {
  pairs: number;
  /** Pearson's r between the similarity and the Jaccard index of the two diseases' drugs. */
  correlation: number;
  /** The pairs in equal parts, by rising similarity, with the means of each part. */
  parts: { similarity: number; sharedDrugs: number; pairs: number }[];
}

const PARTS = 50;

/** Over all pairs of `diseases` that both have a drug. `drugs` has a row for each disease of the space. */
export function drugSharing(
  similarity: (s: number, t: number) => number,
  drugs: Adjacency,
  diseases: readonly number[],
): DrugSharing {
  const treated = diseases.filter((disease) => degree(drugs, disease) > 0);
  const pairs = (treated.length * (treated.length - 1)) / 2 || 0;
  const [x, y] = [new Float64Array(pairs), new Float64Array(pairs)];
  const lists = treated.map((disease) => neighbours(drugs, disease));
  for (let a = 0, pair = 0; a < treated.length; a++) {
    for (let b = 0; b < a; b++, pair++) {
      x[pair] = similarity(treated[a], treated[b]);
      y[pair] = jaccard(lists[a], lists[b]);
    }
  }
  const order = Int32Array.from(x.keys()).sort((a, b) => x[a] - x[b]);
  const parts = range(PARTS)
    .map((part) =>
      order.subarray(Math.floor((part * pairs) / PARTS), Math.floor(((part + 1) * pairs) / PARTS)),
    )
    .filter((part) => part.length > 0)
    .map((part) => ({
      similarity: mean(part, (at) => x[at])!,
      sharedDrugs: mean(part, (at) => y[at])!,
      pairs: part.length,
    }));
  const [meanX, meanY] = [mean(x)!, mean(y)!];
  const covariance = (u: Float64Array, meanU: number, v: Float64Array, meanV: number): number =>
    u.reduce((sum, value, at) => sum + (value - meanU) * (v[at] - meanV), 0);
  const scale = Math.sqrt(covariance(x, meanX, x, meanX) * covariance(y, meanY, y, meanY));
  return { pairs, correlation: covariance(x, meanX, y, meanY) / scale, parts };
}
