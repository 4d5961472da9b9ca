import { linkFormat } from '../links/link-format.js';
import { isHuman } from '../links/name-shapes.js';
import { NON_HUMAN } from '../tally.js';

export const miRTarBase = linkFormat({
  name: 'mirtarbase',
  source: { name: 'miRTarBase', homepage: 'https://mirtarbase.cuhk.edu.cn/', redistributable: false },
  type: 'MIRNA_GENE',
  columns: {
    record: 'mirtarbase id',
    species: 'species (mirna)',
    target_species: 'species (target gene)|species (target)',
    effect: 'support type',
  },
  required: [['record', 'target_species']],
  skip: (row) => !isHuman(row.target_species) && NON_HUMAN,
  evidence: (row) => ({ method: row.method.replaceAll('//', ', ') }),
});
