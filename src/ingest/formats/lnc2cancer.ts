import { linkFormat } from '../links/link-format.js';

export const lnc2Cancer = linkFormat({
  name: 'lnc2cancer',
  source: {
    name: 'Lnc2Cancer',
    homepage: 'http://bio-bigdata.hrbmu.edu.cn/lnc2cancer/',
    redistributable: false,
  },
  type: 'LNCRNA_DISEASE',
  columns: {
    lncrna: 'name|lncrna name|lncrna',
    disease: 'cancer type|cancer name',
    sentence: 'function description|functional description',
    direction: 'regulated|expression pattern|expression',
    sample: 'sample|samples',
  },
  required: ['lncrna', 'disease', ['sentence', 'sample'], 'direction'],
});
