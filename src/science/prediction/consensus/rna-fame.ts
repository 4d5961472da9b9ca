import { mean } from 'd3-array';
import { degree } from '../../../domain/adjacency.js';
import type { RnaLinks } from '../training.js';
import type { RnaFeature } from './ingredients.js';
import { attention, logPapers } from './literature.js';
import type { Report } from './literature.js';
import type { Transfer } from './transfers.js';

/** miRBase gave out the numbers below this all at once. */
const FIRST_MIRNAS = 100;

/** What is known of each RNA alone. Every feature is 0 for an average one, and where it is unknown. */
export function rnaFame(
  { rnas, byRna }: RnaLinks,
  reports: Report[],
  transfers: Transfer[],
): Record<RnaFeature, Float64Array> {
  const [papers, newDiseases, reportCounts, paperSizes] = [0, 1, 2, 3].map(
    () => new Float64Array(rnas.length),
  );
  for (const report of reports) {
    papers[report.rna] += attention(report);
    reportCounts[report.rna]++;
    paperSizes[report.rna] += Math.log(report.rnaCount);
  }
  for (const { report, weight } of transfers) {
    newDiseases[report.rna] += (weight * report.recency) / Math.sqrt(report.rnaCount);
  }

  const centred = (value: (rna: number) => number): Float64Array => {
    const values = papers.map((_, rna) => value(rna));
    const average = mean(values) ?? 0;
    return values.map((one) => one - average || 0);
  };
  const rnaRecentPapers = centred((rna) => logPapers(papers[rna]));
  return {
    rnaLinks: centred((rna) => Math.log(degree(byRna, rna) || 1)),
    rnaRarity: centred((rna) => 1 / (degree(byRna, rna) || 1)),
    rnaRecentPapers,
    // Bends the line, on about the same scale: the most studied RNAs run out of likely diseases.
    rnaSaturation: centred((rna) => rnaRecentPapers[rna] ** 2 / 3),
    rnaNewDiseases: centred((rna) => logPapers(newDiseases[rna])),
    rnaPaperSize: centred((rna) => paperSizes[rna] / reportCounts[rna]),
    mirnaNumber: centred((rna) => Math.log(Math.max(FIRST_MIRNAS, mirnaNumber(rnas[rna])))),
  };
}

/** 16 for hsa-mir-16, and NaN for a name of another form. */
function mirnaNumber(id: string): number {
  return Number(/(?:^|:)[a-z]{3}-(?:mir|let)-(\d{1,6})/i.exec(id)?.[1]);
}
