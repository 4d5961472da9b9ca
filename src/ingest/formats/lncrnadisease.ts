import { linkFormat } from '../links/link-format.js';
import { PREDICTED } from '../tally.js';

/** Versions 2 and 3. Their full downloads add predictions, which cite no paper. */
export const lncRnaDisease = linkFormat({
  name: 'lncrnadisease',
  source: { name: 'LncRNADisease', homepage: 'http://www.rnanut.net/lncrnadisease/', redistributable: false },
  type: 'LNCRNA_DISEASE',
  columns: {
    lncrna: 'ncrna symbol',
    biotype: 'ncrna category',
    method: 'validated method|validated method/prediction method',
    weight: '',
  },
  required: ['lncrna', 'biotype', 'pmid'],
  skip: (row) => !row.pmid && !row.sentence && PREDICTED,
  evidence: (row) => ({ method: row.method.replaceAll('//', ', ') }),
});
