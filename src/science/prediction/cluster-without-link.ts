import { degree, neighbours } from '../../domain/adjacency.js';
import type { BipartiteNetwork } from './bipartite-network.js';
import { clusterCounts, clusterScore, sharedGenes } from './cluster-counts.js';
import type { ScoreChanges } from './method.js';
import type { RnaLinks } from './training.js';

/**
 * Updates the counts for the loss of one link (g, d), which is the first, middle or last hop of some paths:
 * those that start at g, those from a gene of d to a disease of g, and those that end at d. Only the pair
 * itself and unlinked pairs are reported.
 */
export function clusterWithoutLink(
  { rnas, diseases, byRna, byDisease }: RnaLinks,
  network: BipartiteNetwork,
): (rna: number, disease: number) => ScoreChanges {
  const size = rnas.length;
  const counts = diseases.map((_, disease) => clusterCounts(network, disease, size).counts);
  const linked = new Uint8Array(diseases.length * size);
  diseases.forEach((_, d) => neighbours(byDisease, d).forEach((rna) => (linked[d * size + rna] = 1)));
  const shared = diseases.map((_, disease) => sharedGenes(network, disease).slice(0, diseases.length));

  return (g, d) => {
    const changes = { cells: [] as number[], scores: [] as number[] };
    const lower = (rna: number, disease: number, lost: number): void => {
      if (linked[disease * size + rna] && (rna !== g || disease !== d)) return;
      const rnaDegree = degree(byRna, rna) - Number(rna === g);
      const diseaseDegree = degree(network.byDisease, disease) - Number(disease === d);
      changes.cells.push(disease * size + rna);
      changes.scores.push(clusterScore(counts[disease][rna] - lost, rnaDegree, diseaseDegree));
    };
    const sharedWithG = new Int32Array(size);
    for (const disease of neighbours(byRna, g)) {
      for (const rna of neighbours(byDisease, disease)) sharedWithG[rna]++;
      if (disease !== d) for (const rna of neighbours(byDisease, d)) lower(rna, disease, 1);
    }
    for (let rna = 0; rna < size; rna++) lower(rna, d, rna === g ? 0 : sharedWithG[rna]);
    for (let disease = 0; disease < diseases.length; disease++) {
      if (disease !== d) lower(g, disease, shared[d][disease]);
    }
    return changes;
  };
}
