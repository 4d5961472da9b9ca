import type { Slot, TableFormat } from '../format.js';
import { INTEGER, NUMBER } from '../links/name-shapes.js';
import { geneNetwork, readNetwork } from './gene-network.js';

const EVIDENCE_TYPES = 21;

/** Version 1 scores each type of evidence before the joint score. Version 3 is a bare `gene-network`. */
export const humanNet: TableFormat = {
  name: 'humannet',
  source: { name: 'HumanNet', homepage: 'https://www.inetbio.org/humannet/', redistributable: false },
  columns: { ...geneNetwork.columns, gene_a: 'EntrezGeneID1', gene_b: 'EntrezGeneID2', weight: 'LLS' },
  required: ['gene_a', 'gene_b', 'weight'],
  layouts: [
    [
      ['gene_a', INTEGER],
      ['gene_b', INTEGER],
      ...Array<Slot>(EVIDENCE_TYPES).fill([null, /^(NA|[-\d.,eE]*)$/]),
      ['weight', NUMBER],
    ],
  ],
  read: (table) => ({ ...readNetwork(table), version: table.title('weight') ? undefined : '1' }),
};
