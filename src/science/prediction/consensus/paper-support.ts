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
    this.scales = this.votes(everyRna, () => 1).map((votes) => 1 / (1 + votes));
    this.companionFame = this.votes(everyRna, (rna) => degree(byRna, rna) / byRna.targets.length);
  }

  of(known: Int32Array): Support {
    const { scales, companionFame } = this;
    const { papersOfRna, rnasOfPaper } = this.literature;
    const observed = this.votes(known, () => ALL_COMPANIONS);
    for (let rna = 0; rna < observed.length; rna++) observed[rna] *= scales[rna];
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

  /** For each RNA, the sum over its papers of the mean worth of the others in it. Only `voters` have any. */
  private votes(voters: Int32Array, worth: (rna: number) => number): Float64Array {
    const { papersOfRna, rnasOfPaper } = this.literature;
    const own = new Float64Array(papersOfRna.rows);
    const totals = new Float64Array(rnasOfPaper.rows);
    for (const rna of voters) {
      own[rna] = worth(rna);
      for (let at = papersOfRna.offsets[rna]; at < papersOfRna.offsets[rna + 1]; at++) {
        totals[papersOfRna.targets[at]] += own[rna];
      }
    }
    const { offsets, targets } = rnasOfPaper;
    const votes = new Float64Array(own.length);
    for (let paper = 0; paper < totals.length; paper++) {
      const others = offsets[paper + 1] - offsets[paper] - 1;
      if (others === 0 || totals[paper] === 0) continue;
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        votes[targets[at]] += (totals[paper] - own[targets[at]]) / others;
      }
    }
    return votes;
  }
}
