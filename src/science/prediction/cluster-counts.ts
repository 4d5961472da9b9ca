import { degree, neighbours } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import { sumOverDiseases } from './bipartite-network.js';
import type { BipartiteNetwork } from './bipartite-network.js';

/** The gene–disease association score of the cluster correlation method, from its count. */
export function clusterScore(count: number, candidateDegree: number, diseaseDegree: number): number {
  return candidateDegree > 0 && diseaseDegree > 0 ? (1 / candidateDegree + 1 / diseaseDegree) * count : 0;
}

/** The same for each of the first genes. */
export function clusterScores(counts: Float64Array, byGene: Adjacency, diseaseDegree: number): Float64Array {
  const scores = new Float64Array(counts.length);
  for (let gene = 0; gene < counts.length; gene++) {
    scores[gene] = clusterScore(counts[gene], degree(byGene, gene), diseaseDegree);
  }
  return scores;
}

/** How many genes a disease shares with every disease: the middle hop of all its paths, aggregated. */
export function sharedGenes({ byGene, byDisease }: BipartiteNetwork, disease: number): Float64Array {
  const { offsets, targets } = byGene;
  const shared = new Float64Array(byDisease.rows);
  for (const gene of neighbours(byDisease, disease)) {
    for (let at = offsets[gene]; at < offsets[gene + 1]; at++) shared[targets[at]]++;
  }
  return shared;
}

/**
 * The links between each gene's diseases and one disease's genes, with the scores, for the first `size`
 * genes. A linked pair is counted with its own link left out.
 */
export function clusterCounts(
  network: BipartiteNetwork,
  disease: number,
  size = network.genes.length,
): { counts: Float64Array; scores: Float64Array } {
  const { byGene, byDisease } = network;
  const diseaseDegree = degree(byDisease, disease);
  const counts = sumOverDiseases(network, sharedGenes(network, disease), size);
  const scores = clusterScores(counts, byGene, diseaseDegree);
  for (const gene of neighbours(byDisease, disease)) {
    if (gene >= size) break;
    counts[gene] -= degree(byGene, gene) + diseaseDegree - 1;
    scores[gene] = clusterScore(counts[gene], degree(byGene, gene) - 1, diseaseDegree - 1);
  }
  return { counts, scores };
}
