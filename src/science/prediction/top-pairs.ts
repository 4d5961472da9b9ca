import { degree, neighbours } from '../../domain/adjacency.js';
import type { BipartiteNetwork } from './bipartite-network.js';
import { clusterCounts, clusterScore } from './cluster-counts.js';
import { rankScores } from './rank-scores.js';
import type { Ranked } from './rank-scores.js';

export interface TopPair extends Omit<Ranked, 'index'> {
  /** Indices into the network's `genes` and `diseases`. */
  gene: number;
  disease: number;
  count: number;
}

/**
 * The cluster paper's list: the best share of all unlinked pairs of a gene that has a link and one of the
 * first `diseases` diseases. A tie at the cut is kept whole, and a pair that scores 0 never is.
 */
export function topPairs(network: BipartiteNetwork, diseases: number, share = 0.01): TopPair[] {
  const genes = network.genes.length;
  const scores = new Float64Array(diseases * genes);
  for (let disease = 0; disease < diseases; disease++) {
    scores.set(clusterCounts(network, disease).scores, disease * genes);
    for (const gene of neighbours(network.byDisease, disease)) scores[disease * genes + gene] = 0;
  }
  const first = Math.ceil(share * candidatePairs(network, diseases));
  const last = rankScores(scores, { first }).findLast(({ score }) => score > 0);
  return rankScores(scores, { first: last ? last.rank + last.ties - 1 : 0 }).map(({ index, ...ranked }) => {
    const [gene, disease] = [index % genes, Math.floor(index / genes)];
    const perPath = clusterScore(1, degree(network.byGene, gene), degree(network.byDisease, disease));
    return { gene, disease, count: Math.round(ranked.score / perPath), ...ranked };
  });
}

export function candidatePairs({ genes, byGene, byDisease }: BipartiteNetwork, diseases: number): number {
  return genes.filter((_, gene) => degree(byGene, gene) > 0).length * diseases - byDisease.offsets[diseases];
}
