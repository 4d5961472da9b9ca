import type { RnaClaim, RnaLinks } from '../training.js';

/** The claims that have a place in time. Weights are learned from these alone. */
export function datedClaims({ rnas, diseases, claims }: RnaLinks): RnaClaim[] {
  return Array.from(claims.rna, (rna, at) => ({
    rna: rnas[rna],
    disease: diseases[claims.disease[at]],
    pmid: claims.pmid[at],
    year: claims.year[at],
  })).filter(({ pmid, year }) => pmid > 0 || year > 0);
}
