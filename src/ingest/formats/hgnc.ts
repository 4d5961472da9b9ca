import type { GeneRecord } from '../../domain/dictionary.js';
import { curies } from '../curie.js';
import { tableFormat } from '../format.js';
import { readNomenclature, symbols } from './nomenclature.js';

const CATEGORIES: [RegExp, GeneRecord['category']][] = [
  [/withdrawn/i, 'WITHDRAWN'],
  [/pseudogene/i, 'PSEUDOGENE'],
  [/protein|protocadherin|(immunoglobulin|receptor) gene/i, 'CODING'],
  [/long non-coding/i, 'LNCRNA'],
  [/micro/i, 'MIRNA'],
  [/^RNA/i, 'OTHER_RNA'],
];

/** HGNC's complete set, or a custom download that includes the locus type. */
export const hgnc = tableFormat({
  name: 'hgnc',
  source: { name: 'HGNC', homepage: 'https://www.genenames.org/', redistributable: false },
  columns: {
    hgnc: 'hgnc id',
    gene: 'symbol|approved symbol',
    name: 'name|approved name',
    biotype: 'locus type',
    status: 'status',
    location: 'location|chromosome|chromosome location',
    aliases: 'alias symbol|alias symbols|synonyms',
    previous: 'prev symbol|previous symbols|previous symbol',
    entrez: 'entrez id|ncbi gene id|entrez gene id',
    ensembl: 'ensembl gene id|ensembl id',
    modified: 'date modified',
  },
  required: ['hgnc', 'gene', 'biotype'],
  read: (table) =>
    readNomenclature(table, 'HGNC', (row) => ({
      ids: [...curies(row.hgnc, 'HGNC'), ...curies(row.entrez, 'NCBIGene'), ...curies(row.ensembl)],
      symbol: row.gene.replace(/~withdrawn$/, ''),
      ...(row.name && { name: row.name }),
      previousSymbols: symbols(row.previous),
      aliases: symbols(row.aliases),
      category: CATEGORIES.find(([words]) => words.test(`${row.biotype} ${row.status}`))?.[1] ?? 'UNTYPED',
      biotype: row.biotype,
      ...(row.location && { location: row.location }),
    })),
});
