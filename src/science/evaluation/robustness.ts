import { range } from 'd3-array';
import { neighbours } from '../../domain/adjacency.js';
import { kthLargest } from '../algebra/select.js';
import { sumOverDiseases } from '../prediction/bipartite-network.js';
import type { BipartiteNetwork } from '../prediction/bipartite-network.js';
import { clusterCounts } from '../prediction/cluster-counts.js';
import { propagator } from '../prediction/propagation.js';
import { candidatePairs } from '../prediction/top-pairs.js';
import { rewired, thinned } from './paper-network.js';
import { seededRandom } from './seeded-draws.js';

export interface Perturbation {
  method: 'CLUSTER' | 'PROPAGATION';
  /** The share of links to delete, or a rewiring of them all. */
  change: number | 'rewired';
}

export interface Survival {
  /** For each pair of the method's top 1% on the real network, in how many draws it is there again. */
  times: Int32Array;
  /** For each draw, the share of those pairs that it keeps. */
  shares: number[];
}

/** The cluster paper's robustness test, for some of its draws. Only pairs that are really unlinked compete. */
export function survival(
  input: Perturbation & { network: BipartiteNetwork; draws: number[]; seed: number },
): Survival {
  const { network, method, change, draws, seed } = input;
  const genes = network.genes.length;
  const diseases = range(network.diseases.length);
  const count = Math.ceil(0.01 * candidatePairs(network, diseases.length));
  const scores = new Float64Array(genes * diseases.length);

  /** Fills `scores`, and gives the lowest that is in the top 1%. */
  const rescore = (changed: BipartiteNetwork): number => {
    const weights = method === 'PROPAGATION' ? propagator(changed)(diseases) : undefined;
    for (const disease of diseases) {
      const column = weights
        ? sumOverDiseases(changed, weights[disease], genes)
        : clusterCounts(changed, disease).scores;
      for (const gene of neighbours(network.byDisease, disease)) column[gene] = 0;
      scores.set(column, disease * genes);
    }
    return Math.max(kthLargest(scores, count) * (1 - 1e-12), Number.MIN_VALUE);
  };

  const cut = rescore(network);
  const top = range(scores.length).filter((cell) => scores[cell] >= cut);
  const times = new Int32Array(top.length);
  const shares = draws.map((draw) => {
    const random = seededRandom(seed, draw);
    const lowest = rescore(
      change === 'rewired' ? rewired(network, random) : thinned(network, change, random),
    );
    let kept = 0;
    for (let at = 0; at < top.length; at++) {
      if (scores[top[at]] < lowest) continue;
      times[at]++;
      kept++;
    }
    return kept / top.length;
  });
  return { times, shares };
}
