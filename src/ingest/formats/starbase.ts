import { type LinkDescription, linkFormat } from '../links/link-format.js';

/** starBase (ENCORI) exports every kind of target under one header, with a row for each binding site. */
const shared = (target: string): Omit<LinkDescription, 'name' | 'type'> => ({
  source: { name: 'starBase', homepage: 'https://rnasysu.com/encori/', redistributable: false },
  columns: { [target]: 'gene name', ensembl: 'gene id', entrez: '', clip: 'clip exp num' },
  required: ['clip'],
  evidence: (row) => ({ method: Number(row.clip) > 0 ? 'CLIP-seq' : undefined }),
});

const CODING = /^protein.coding$/i;

export const starBaseGenes = linkFormat({
  ...shared('gene'),
  name: 'starbase-genes',
  type: 'MIRNA_GENE',
  looks: { biotype: CODING },
});

export const starBaseLncRnas = linkFormat({
  ...shared('lncrna'),
  name: 'starbase',
  type: 'LNCRNA_MIRNA',
  skip: (row) => CODING.test(row.biotype) && 'not an lncRNA',
});
