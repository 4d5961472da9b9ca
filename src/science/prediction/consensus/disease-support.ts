import { sum } from 'd3-array';
import { neighbours } from '../../../domain/adjacency.js';
import type { Contribution } from '../method.js';
import type { RnaLinks } from '../training.js';
import type { Literature } from './literature.js';
import type { Support } from './support.js';

/** What a link to an average disease counts for. */
const AVERAGE_LINK = 0.5;

/** Support from an RNA's known diseases: each counts by its likeness to the target and its link's strength. */
export class DiseaseSupport {
  /** Near 1 for a link with recent papers of its own, and near 0 for an old row of a screen. */
  private readonly strengths: Float64Array;
  private readonly rnaTotals: Float64Array;
  private readonly diseaseShares: Float64Array;

  constructor(
    private readonly links: RnaLinks,
    { reports }: Literature,
  ) {
    const { offsets, targets, rows, columns } = links.byRna;
    const papers = new Float64Array(targets.length);
    for (const { link, rnaCount, recency } of reports) papers[link] += recency / Math.sqrt(rnaCount);
    this.strengths = papers.map((count) => -Math.expm1(-count));
    this.rnaTotals = new Float64Array(rows);
    this.diseaseShares = new Float64Array(columns);
    const total = sum(this.strengths);
    for (let rna = 0; rna < rows; rna++) {
      for (let link = offsets[rna]; link < offsets[rna + 1]; link++) {
        this.rnaTotals[rna] += this.strengths[link];
        this.diseaseShares[targets[link]] += this.strengths[link] / total;
      }
    }
  }

  /** With `through`, the kernel comes from sharing those RNAs, and each part is traced to them as well. */
  of(kernel: Float64Array, through?: Int32Array): Support {
    const { rnas, diseases, byRna, byDisease } = this.links;
    const { offsets, targets } = byRna;
    const { strengths, rnaTotals, diseaseShares } = this;
    let [mass, average] = [0, 0];
    for (let column = 0; column < kernel.length; column++) {
      mass += kernel[column];
      average += kernel[column] * diseaseShares[column];
    }
    // A disease with only faint relatives learns little from them.
    const chance = AVERAGE_LINK * Math.min(1, mass);
    const scale = average > 0 ? chance / average : 0;

    const observed = (rna: number): number => {
      let total = 0;
      for (let link = offsets[rna]; link < offsets[rna + 1]; link++)
        total += strengths[link] * kernel[targets[link]];
      return scale * total;
    };
    const parts = (rna: number): Contribution[] => {
      const known = new Set(through);
      return Array.from(neighbours(byRna, rna)).flatMap((column, at): Contribution[] => {
        const value = scale * strengths[offsets[rna] + at] * kernel[column];
        if (value === 0) return [];
        const shared = through ? neighbours(byDisease, column).filter((other) => known.has(other)) : [];
        return [
          { via: 'DISEASE', name: diseases[column], value },
          ...Array.from(shared, (other) => ({
            via: 'RNA' as const,
            name: rnas[other],
            value: value / shared.length,
          })),
        ];
      });
    };
    return { observed, expected: (rna) => chance * rnaTotals[rna], parts };
  }
}
