import { deviation, mean, range } from 'd3-array';
import { degree, neighbours } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { BipartiteNetwork } from '../prediction/bipartite-network.js';
import { clusterCounts } from '../prediction/cluster-counts.js';
import { significance } from '../rna/survey-network.js';
import { drawDistinct } from './seeded-draws.js';

// Are the cluster paper's clusters real? Each is set beside a random one of its size.

export interface Contrast {
  real: number;
  random: number;
}

/** A mean over this many random pairs stands for one over all the pairs of a larger cluster. */
const MOST_PAIRS = 2000;

/** The mean similarity within each row of two members or more, and within as many columns drawn at random. */
export function similarityWithin(
  clusters: Adjacency,
  similarity: (a: number, b: number) => number,
  random: () => number,
): Contrast[] {
  const within = (members: ArrayLike<number>): number => {
    const pairs =
      members.length ** 2 > 2 * MOST_PAIRS
        ? range(MOST_PAIRS).map(() => drawDistinct(members.length, 2, random))
        : range(members.length).flatMap((a) => range(a).map((b) => [a, b]));
    return mean(pairs, ([a, b]) => similarity(members[a], members[b]))!;
  };
  return range(clusters.rows)
    .filter((row) => degree(clusters, row) >= 2)
    .map((row) => ({
      real: within(neighbours(clusters, row)),
      random: within(drawDistinct(clusters.columns, degree(clusters, row), random)),
    }));
}

/** For each link, its cluster count with the link left out, and the links between random sets of those sizes. */
export function countsOfLinks(network: BipartiteNetwork, random: () => number): Contrast[] {
  const { byGene, byDisease } = network;
  return network.diseases.flatMap((_, disease) => {
    const { counts } = clusterCounts(network, disease);
    const reached = new Int32Array(byDisease.rows);
    for (const gene of drawDistinct(byGene.rows, degree(byDisease, disease) - 1, random)) {
      for (const other of neighbours(byGene, gene)) reached[other]++;
    }
    return Array.from(neighbours(byDisease, disease), (gene) => ({
      real: counts[gene],
      random: drawDistinct(byDisease.rows, degree(byGene, gene) - 1, random).reduce(
        (sum, other) => sum + reached[other],
        0,
      ),
    }));
  });
}

/** The one-sided p of a paired z-test that the real ones are larger. */
export function pairedP(contrasts: readonly Contrast[]): number {
  const differences = contrasts.map(({ real, random }) => real - random);
  const error = (deviation(differences) ?? 0) / Math.sqrt(differences.length);
  return significance(mean(differences) ?? 0, { mean: 0, deviation: error }).p;
}

/** The Jaccard index of two ascending lists; 0 if both are empty. */
export function jaccard(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i] - b[j];
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return shared && shared / (a.length + b.length - shared);
}
