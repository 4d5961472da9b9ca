import { degree, sortByKey } from '../../domain/adjacency.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { sharedArray } from '../../domain/shared-array.js';
import type { DiseaseData } from '../similarity/disease-data.js';
import type { SparseRows } from './kernel.js';

export const DAMPING = 0.85;
/** Nearer to 1, single precision cannot tell when the solver is done. */
export const MAX_DAMPING = 0.99;

/**
 * The channel model (diag(k) − 0.85 W) u = a, scaled by k^-1/2 into x = b + step · x, so that a gene's
 * weight k u² is x². Rows are in order of degree: the hubs, which most links lead to, then share the cache.
 */
export interface FlowSystem {
  damping: number;
  /** An estimate of the spectral radius of `step`, which is at most the damping. */
  radius: number;
  rowOf: Int32Array;
  /** k^-1/2 of each gene; 0 where k is 0. */
  scale: Float64Array;
  step: SparseRows;
}

export function compileFlowSystem({ network, diseaseGenes, damping = DAMPING }: DiseaseData): FlowSystem {
  if (!(damping >= 0 && damping <= MAX_DAMPING)) {
    throw new NosographError(
      'BAD_USER_INPUT',
      `The damping is ${damping}. Give a value from 0 to ${MAX_DAMPING}.`,
    );
  }
  const genes = network.rows;
  const degrees = new Int32Array(genes);
  const scale = sharedArray(Float64Array, genes);
  for (let at = 0; at < diseaseGenes.targets.length; at++) scale[diseaseGenes.targets[at]]++;
  let [passedOn, entering] = [0, 0];
  for (let gene = 0; gene < genes; gene++) {
    let k = scale[gene];
    for (let at = network.offsets[gene]; at < network.offsets[gene + 1]; at++) k += network.weights[at];
    if (k > 0) {
      passedOn += (k - scale[gene]) ** 2 / k;
      entering += k - scale[gene];
    }
    scale[gene] = k > 0 ? 1 / Math.sqrt(k) : 0;
    degrees[gene] = degree(network, gene);
  }

  const { order } = sortByKey(degrees, genes + 1);
  const rowOf = sharedArray(Int32Array, genes);
  order.forEach((gene, row) => (rowOf[gene] = row));
  const offsets = sharedArray(Int32Array, genes + 1);
  const targets = sharedArray(Int32Array, network.targets.length);
  const weights = sharedArray(Float32Array, network.targets.length);
  order.forEach((gene, row) => (offsets[row + 1] = offsets[row] + degrees[gene]));
  // The matrix is symmetric, so filling it by columns leaves each row's targets in the order of memory.
  const ends = offsets.slice();
  for (let column = 0; column < genes; column++) {
    const gene = order[column];
    for (let at = network.offsets[gene]; at < network.offsets[gene + 1]; at++) {
      const other = network.targets[at];
      const entry = ends[rowOf[other]]++;
      targets[entry] = column;
      weights[entry] = damping * scale[gene] * network.weights[at] * scale[other];
    }
  }
  // The mean share that a gene passes on is too low, as flow lingers where there are few diseases; 1 is too high.
  const radius = damping * Math.min(0.98, (1 + passedOn / (entering || 1)) / 2);
  return { damping, radius, rowOf, scale, step: { offsets, targets, weights } };
}
