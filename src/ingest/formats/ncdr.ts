import { linkFormat } from '../links/link-format.js';

/** The disease of a row is the setting of the experiment, and is not claimed. "Regulation" is the target's. */
export const ncDr = linkFormat({
  name: 'ncdr',
  source: { name: 'ncDR', homepage: 'http://www.jianglab.cn/ncDR/', redistributable: false },
  type: 'MIRNA_DRUG',
  columns: {
    mirna: 'mirna id|mirna|mirna name',
    mirna_id: 'mirbase acc|mirbase accession',
    direction: 'mirna expression',
    effect: 'drug effect',
  },
  required: ['direction', 'effect'],
});
