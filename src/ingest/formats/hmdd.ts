import type { Provenance } from '../../domain/parsed-file.js';
import type { TableFormat } from '../format.js';
import { linkFormat } from '../links/link-format.js';
import { INTEGER, MIRNA_NAME } from '../links/name-shapes.js';
import { direction } from '../links/qualifiers.js';

/** Releases renamed diseases and withdrew claims, so each is a source of its own. */
const source = (version: string): Provenance => ({
  name: `HMDD ${version}`,
  version,
  homepage: 'https://www.cuilab.cn/hmdd',
  redistributable: false,
});

export const hmdd2 = linkFormat({
  name: 'hmdd2',
  source: source('2'),
  type: 'MIRNA_DISEASE',
  layouts: [
    [[null, INTEGER], ['mirna', MIRNA_NAME], ['disease', /\p{L}/u], ['pmid', /^\d[\d,.' ]{5}/], ['sentence']],
  ],
});

/** From version 3 on, a code such as `tissue_expression_up` gives the kind of evidence. */
const coded = (version: string, code: string, mirna: string): TableFormat =>
  linkFormat({
    name: `hmdd${version}`,
    source: source(version),
    type: 'MIRNA_DISEASE',
    columns: { method: code, mirna, biotype: '' },
    required: ['method', 'mirna', 'pmid'],
    evidence: (row) => ({ direction: direction(/[_-](up|down)$/i.exec(row.method)?.[1] ?? '') }),
  });

export const hmdd3 = coded('3', 'category', 'mir');
export const hmdd4 = coded('4', 'code', 'mirna');
