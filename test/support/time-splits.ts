import { paperClaims } from './paper-data.js';
import { sharedTable } from './shared.js';

// The two benchmarks in which earlier papers must foresee later ones.

const hmdd = (part: string) =>
  sharedTable(`data/benchmarks/hmdd-${part}.tsv`).map((row) => ({
    rna: row.mirna,
    disease: row.disease,
    pmid: Number(row.pmid) || undefined,
  }));

export function timeSplit(name: 'lncRNA' | 'HMDD') {
  if (name === 'HMDD') return { training: hmdd('train'), test: hmdd('test') };
  const claims = paperClaims('LNCRNA');
  return {
    training: claims.filter(({ year }) => year <= 2017),
    test: claims.filter(({ year }) => year > 2017),
  };
}
