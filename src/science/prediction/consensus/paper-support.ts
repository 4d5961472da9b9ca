import { degree, neighbours } from '../../../domain/adjacency.js';
import type { Contribution } from '../method.js';
import type { RnaLinks } from '../training.js';
import type { Literature } from './literature.js';
import type { Support } from './support.js';

/** What it counts for, in links, when all of an RNA's companions are known for the disease. */
const ALL_COMPANIONS = 1 / 0.3;

/**
 * Support from an RNA's companions, the RNAs that are reported in the same papers. That finds the members
 * of a miRNA cluster or family without a table of them. Each paper has one vote, split among its other RNAs.
 */
export class PaperSupport {
  /** One over each RNA's number of votes, of which one always abstains. */
  private readonly scales: Float64Array;
  /** The share of all links that each RNA's companions have, by its votes. */
  private readonly companionFame: Float64Array;

  constructor(
    private readonly links: RnaLinks,
    private readonly literature: Literature,
  ) {
    const { byRna, rnas } = links;
    const everyRna = Int32Array.from(rnas.keys());
    const votes = this.votes(everyRna, () => 1);
    const fame = this.votes(everyRna, (rna) => degree(byRna, rna));
    this.scales = Float64Array.from(everyRna, (rna) => 1 / (1 + votes(rna)));
    this.companionFame = Float64Array.from(everyRna, (rna) => fame(rna) / byRna.targets.length);
  }

  of(known: Int32Array): Support {
    const { scales, companionFame } = this;
    const { papersOfRna, rnasOfPaper } = this.literature;
    const votes = this.votes(known, () => 1);
    const observed = (rna: number): number => ALL_COMPANIONS * scales[rna] * votes(rna);
    const parts = (rna: number): Contribution[] => {
      const isKnown = new Set(known);
      return Array.from(neighbours(papersOfRna, rna)).flatMap((paper) => {
        const others = Array.from(neighbours(rnasOfPaper, paper)).filter((other) => other !== rna);
        const value = (ALL_COMPANIONS * scales[rna]) / others.length;
        return others
          .filter((other) => isKnown.has(other))
          .map((other) => ({ via: 'RNA' as const, name: this.links.rnas[other], value }));
      });
    };
    const expected = (rna: number): number =>
      ALL_COMPANIONS * Math.min(1, scales[rna] * companionFame[rna] * known.length);
    return { observed, expected, parts };
  }

  /** For an RNA, the sum over its papers of the mean worth of the others in each. Only `voters` have any. */
  private votes(voters: Int32Array, worth: (rna: number) => number): (rna: number) => number {
    const { papersOfRna, rnasOfPaper } = this.literature;
    const { offsets, targets: papers } = papersOfRna;
    const own = new Int32Array(papersOfRna.rows);
    const totals = new Int32Array(rnasOfPaper.rows);
    for (const rna of voters) {
      own[rna] = worth(rna);
      for (let at = offsets[rna]; at < offsets[rna + 1]; at++) totals[papers[at]] += own[rna];
    }
    return (rna) => {
      let votes = 0;
      for (let at = offsets[rna]; at < offsets[rna + 1]; at++) {
        const others = totals[papers[at]] - own[rna];
        if (others > 0) votes += others / (degree(rnasOfPaper, papers[at]) - 1);
      }
      return votes;
    };
  }
}
