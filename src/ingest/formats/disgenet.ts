import type { Provenance } from '../../domain/parsed-file.js';
import type { TableFormat } from '../format.js';
import { linkFormat } from '../links/link-format.js';
import { NON_HUMAN } from '../tally.js';

const TEXT_MINING = /^(befree|lhgdn|textmining_human)$/i;
const ANIMAL_MODELS = /^(mgd|rgd|ctd_mouse|ctd_rat|\w+_(mouse|rat|models))$/i;

const allAre = (kind: RegExp, sources: string): boolean =>
  sources.split(/[,;|]/).every((name) => kind.test(name.trim()));

/** `mark` holds the titles that only these releases have. */
const release = (name: string, mark: string, terms: Omit<Provenance, 'name'>): TableFormat =>
  linkFormat({
    name,
    source: { name: 'DisGeNET', homepage: 'https://www.disgenet.com/', ...terms },
    type: 'GENE_DISEASE',
    columns: {
      mark,
      sources: 'source|sources|source id|original source',
      method: 'association type',
      sentence: 'sentence',
      weight: '',
    },
    required: ['mark', 'disease_id'],
    skip: (row) => allAre(ANIMAL_MODELS, row.sources) && NON_HUMAN,
    evidence: (row) => ({ textMined: allAre(TEXT_MINING, row.sources) || undefined }),
  });

export const disGeNet3 = release('disgenet3', 'number of pubmeds', {
  version: '3',
  terms: 'ODbL 1.0',
  redistributable: true,
});

/** The terms of later releases are stricter and differ among them. */
export const disGeNet = release('disgenet', 'nof pmids|disease semantic type|dsi', {
  redistributable: false,
});
