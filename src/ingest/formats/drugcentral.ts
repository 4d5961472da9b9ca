import { linkFormat } from '../links/link-format.js';
import { pmids } from '../links/pmids.js';
import { NON_HUMAN } from '../tally.js';

const source = { name: 'DrugCentral', homepage: 'https://drugcentral.org/', redistributable: false };
const source2016 = { ...source, version: '2016', terms: 'CC BY 4.0', redistributable: true };
const numberPrefixes = { drug_id: 'DRUGCENTRAL' };

export const drugCentralIndications = linkFormat({
  name: 'drugcentral-indications',
  source: source2016,
  type: 'DRUG_DISEASE',
  numberPrefixes,
  columns: { disease: 'indication fdb' },
  required: ['disease'],
});

/** The 2016 table of targets, every one a mechanism of action. */
export const drugCentralTargets = linkFormat({
  name: 'drugcentral-targets',
  source: source2016,
  type: 'DRUG_GENE',
  numberPrefixes,
  columns: { swissprot: 'swissprot', family: 'target family' },
  required: ['swissprot', 'family'],
  // A Swiss-Prot name ends in its species: TPOR_HUMAN.
  skip: (row) => row.swissprot !== '' && !/_HUMAN/i.test(row.swissprot) && NON_HUMAN,
  evidence: () => ({ effect: 'MECHANISM' }),
});

/** drug.target.interaction: mostly binding assays, with the mechanisms of action marked. */
export const drugCentralInteractions = linkFormat({
  name: 'drugcentral-interactions',
  source,
  type: 'DRUG_GENE',
  numberPrefixes,
  columns: {
    drug_id: 'struct id',
    moa: 'moa',
    method: 'act type',
    assay: 'act source url',
    mechanism: 'moa source url',
  },
  required: ['drug_id', 'moa'],
  evidence: (row) => ({
    effect: /^(1|true)/i.test(row.moa) ? 'MECHANISM' : 'BINDING',
    pmid: pmids(`${row.mechanism} ${row.assay}`).found[0],
  }),
});
