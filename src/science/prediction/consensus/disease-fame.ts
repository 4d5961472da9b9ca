import { mean } from 'd3-array';
import { adjacency, degree } from '../../../domain/adjacency.js';
import type { DiseaseSpace } from '../../similarity/disease-space.js';
import type { DiseaseFeature } from './ingredients.js';
import { attention, logPapers } from './literature.js';
import type { Literature } from './literature.js';
import type { Target } from './target.js';
import type { Transfer } from './transfers.js';

/**
 * What is known of a disease alone. Every feature is 0 for an average one, and where it is unknown. These
 * order one RNA's diseases, and never one disease's RNAs.
 */
export function diseaseFame(
  space: DiseaseSpace,
  nodes: Int32Array,
  { reports, rnasOfPaper }: Literature,
  transfers: Transfer[],
): (target: Target) => Record<DiseaseFeature, number> {
  const [papers, newRnas] = [0, 1].map(() => new Float64Array(nodes.length));
  for (const report of reports) papers[report.disease] += attention(report);
  for (const { report, weight } of transfers) newRnas[report.disease] += weight * attention(report);
  const papersOf = adjacency(
    nodes.length,
    rnasOfPaper.rows,
    reports.map(({ disease }) => disease),
    reports.map(({ paper }) => paper),
  );
  const logGenes = (node: number): number =>
    Math.log1p((node >= 0 && degree(space.data.diseaseGenes, node)) || NaN);
  const [usualPapers, usualNewRnas] = [papers, newRnas].map((counts) => mean(counts, logPapers) ?? 0);
  const usualGenes = mean(nodes, logGenes) ?? NaN;
  const recentPapers = papers.map((count) => logPapers(count) - usualPapers);

  return ({ column, node, kernels }) => {
    // One average disease joins the peers, so that a few faint ones say little.
    let [peerPapers, peers] = [0, 1];
    kernels.SIMILAR_GENES.forEach((weight, other) => {
      peerPapers += weight * recentPapers[other];
      peers += weight;
    });
    return {
      diseaseRecentPapers: logPapers(papers[column] ?? 0) - usualPapers,
      diseaseNewRnas: logPapers(newRnas[column] ?? 0) - usualNewRnas,
      peerPapers: peerPapers / peers,
      // Genes tell how large a field is only until its own papers do.
      codingGenes:
        (logGenes(node) - usualGenes || 0) / Math.sqrt(column < 0 ? 1 : degree(papersOf, column) || 1),
    };
  };
}
