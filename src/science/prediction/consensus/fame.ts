import { mean } from 'd3-array';
import { degree } from '../../../domain/adjacency.js';
import type { Training } from '../training.js';
import type { DiseaseFeature, RnaFeature } from './ingredients.js';
import { recency } from './literature.js';
import type { Literature } from './literature.js';
import type { Target } from './target.js';

/** Half-lives, as shares of all papers. */
export const RECENT = 0.3;
const LATEST = 0.1;
/** Added to a count of papers, so that none is not infinitely worse than one. */
const HALF_A_PAPER = 0.5;
/** miRBase gave out the numbers below this all at once. */
const FIRST_MIRNAS = 100;

/** What is known of each RNA and each disease alone. Every feature is 0 for an average one. */
export class Fame {
  readonly ofRnas: Record<RnaFeature, Float64Array>;
  private readonly ofDiseases: Record<Exclude<DiseaseFeature, 'peerPapers'>, (target: Ends) => number>;
  private readonly peers: Float64Array;

  constructor(
    { rnas, diseases, byRna, byDisease, space }: Training,
    { reports }: Literature,
    nodes: Int32Array,
  ) {
    const [rnaPapers, rnaReports, paperSizes] = [0, 1, 2].map(() => new Float64Array(rnas.length));
    const [recentPapers, latestPapers, papers] = [0, 1, 2].map(() => new Float64Array(diseases.length));
    const [recent, latest] = [recency(reports, RECENT), recency(reports, LATEST)];
    const counted = new Set<number>();
    reports.forEach(({ rna, disease, paper, rnaCount, diseaseCount }, at) => {
      const share = 1 / (rnaCount * diseaseCount);
      rnaPapers[rna] += share * recent[at];
      rnaReports[rna]++;
      paperSizes[rna] += Math.log(rnaCount);
      recentPapers[disease] += share * recent[at];
      latestPapers[disease] += share * latest[at];
      papers[disease] -= counted.size - counted.add(paper * diseases.length + disease).size;
    });

    const ofRna = (value: (rna: number) => number): Float64Array => {
      const values = rnaPapers.map((_, rna) => value(rna));
      const average = mean(values) ?? 0;
      return values.map((one) => one - average || 0);
    };
    this.ofRnas = {
      rnaLinks: ofRna((rna) => Math.log(linkCount(degree(byRna, rna)))),
      rnaRarity: ofRna((rna) => 1 / linkCount(degree(byRna, rna))),
      rnaRecentPapers: ofRna((rna) => Math.log(rnaPapers[rna] + HALF_A_PAPER)),
      rnaPaperSize: ofRna((rna) => paperSizes[rna] / rnaReports[rna]),
      mirnaNumber: ofRna((rna) => Math.log(Math.max(FIRST_MIRNAS, mirnaNumber(rnas[rna])))),
    };

    const linked = Array.from(nodes, (node, column) => ({ node, column }));
    const ofDisease = (value: (ends: Ends) => number): ((ends: Ends) => number) => {
      const average = mean(linked, value) ?? 0;
      return (ends) => value(ends) - average || 0;
    };
    const genes = ofDisease(({ node }) =>
      Math.log1p((node >= 0 && degree(space.data.diseaseGenes, node)) || NaN),
    );
    this.ofDiseases = {
      diseaseLinks: ofDisease(({ column }) =>
        Math.log(linkCount(column < 0 ? 0 : degree(byDisease, column))),
      ),
      diseaseRecentPapers: ofDisease(({ column }) => Math.log((recentPapers[column] ?? 0) + HALF_A_PAPER)),
      diseaseLatestPapers: ofDisease(({ column }) => Math.log((latestPapers[column] ?? 0) + HALF_A_PAPER)),
      // Genes tell how large a field is only until its own papers do.
      codingGenes: (ends) => genes(ends) / Math.sqrt(papers[ends.column] || 1),
      subtypes: ofDisease(({ node }) =>
        Math.log1p(space.isTerm(node) ? space.ontology.descendants(node).length : 0),
      ),
    };
    this.peers = Float64Array.from(linked, this.ofDiseases.diseaseRecentPapers);
  }

  ofDisease(target: Target): Record<DiseaseFeature, number> {
    // One average disease joins the peers, so that a few faint ones say little.
    let [papers, total] = [0, 1];
    target.kernels.SIMILAR_GENES.forEach((weight, column) => {
      papers += weight * this.peers[column];
      total += weight;
    });
    const own = Object.entries(this.ofDiseases).map(([feature, value]) => [feature, value(target)]);
    return { ...Object.fromEntries(own), peerPapers: papers / total };
  }
}

type Ends = Pick<Target, 'column' | 'node'>;

function linkCount(links: number): number {
  return links || 0.5;
}

/** 16 for hsa-mir-16, and NaN for a name of another form. */
function mirnaNumber(id: string): number {
  return Number(/(?:^|:)[a-z]{3}-(?:mir|let)-(\d{1,6})/i.exec(id)?.[1]);
}
