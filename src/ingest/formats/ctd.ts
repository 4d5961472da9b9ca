import { keyword } from '../keyword.js';
import { linkFormat } from '../links/link-format.js';
import { NON_INDICATION } from '../tally.js';

const source = {
  name: 'CTD',
  terms: 'Not an open licence: cite, link to and notify CTD (ctdbase.org/about/legal.jsp)',
  homepage: 'https://ctdbase.org/',
  redistributable: false,
};

/** The full downloads add links inferred through a chemical or a gene; these have no direct evidence. */
const INFERRED = 'inferred, not curated';

export const ctdGenes = linkFormat({
  name: 'ctd-genes',
  source,
  type: 'GENE_DISEASE',
  columns: { method: 'direct evidence' },
  required: ['method'],
  skip: (row) => !row.method && INFERRED,
});

/** A chemical that marks or causes a disease does not treat it. */
export const ctdChemicals = linkFormat({
  name: 'ctd-chemicals',
  source,
  type: 'DRUG_DISEASE',
  columns: { effect: 'direct evidence' },
  required: ['effect'],
  skip: (row) => (row.effect ? !keyword(row.effect).includes('therapeutic') && NON_INDICATION : INFERRED),
});
