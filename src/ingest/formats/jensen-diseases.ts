import type { Slot } from '../format.js';
import { linkFormat } from '../links/link-format.js';
import { DISEASE_ID, NUMBER } from '../links/name-shapes.js';

const source = {
  name: 'DISEASES',
  terms: 'CC BY 4.0',
  homepage: 'https://diseases.jensenlab.org/',
  redistributable: true,
};

/** The first column is a protein's id, which no gene nomenclature lists. */
const PAIR: Slot[] = [[null], ['gene'], ['disease_id', DISEASE_ID], ['disease', /\p{L}/u]];

/** The knowledge and experiments channels: a database, its evidence or score, and a confidence. */
export const diseasesCurated = linkFormat({
  name: 'diseases',
  source,
  type: 'GENE_DISEASE',
  layouts: [[...PAIR, ['method', /^\p{L}/u], [null], [null, NUMBER]]],
});

/** The text-mining channel, and the integrated one, which does not say where a link comes from. */
export const diseasesTextMining = linkFormat({
  name: 'diseases-text-mining',
  source,
  type: 'GENE_DISEASE',
  layouts: [
    [...PAIR, [null, NUMBER], [null, NUMBER], [null, /^(http|$)/]],
    [...PAIR, [null, NUMBER]],
  ],
  evidence: () => ({ textMined: true }),
});
