import type { Contribution } from '../method.js';

/** How much the known links speak for each RNA in one disease, by one kind of affinity. */
export interface Support {
  /** The support that each RNA has, and what one of its fame would have by chance, in units of one link. */
  observed(rna: number): number;
  expected(rna: number): number;
  /** The parts of `observed`: those via DISEASE add up to it, and so do those via RNA, where there are any. */
  parts(rna: number): Contribution[];
}

/** The log of observed over expected. One link is added to each, so that thin evidence says little. */
export function affinity(support: Support, rna: number): number {
  return Math.log((1 + support.observed(rna)) / (1 + support.expected(rna)));
}
