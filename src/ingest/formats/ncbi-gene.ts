import type { GeneRecord } from '../../domain/dictionary.js';
import { curies } from '../curie.js';
import { tableFormat } from '../format.js';
import { isHuman } from '../links/name-shapes.js';
import { NON_HUMAN } from '../tally.js';
import { readNomenclature, symbols } from './nomenclature.js';

/** NCBI's gene_info. */
export const ncbiGene = tableFormat({
  name: 'ncbi-gene',
  source: { name: 'NCBI Gene', homepage: 'https://www.ncbi.nlm.nih.gov/gene', redistributable: false },
  columns: {
    species: 'tax id',
    entrez: 'gene id',
    gene: 'symbol',
    official: 'symbol from nomenclature authority',
    aliases: 'synonyms',
    xrefs: 'db xrefs',
    location: 'map location',
    name: 'description',
    biotype: 'type of gene',
    modified: 'modification date',
  },
  required: ['entrez', 'gene', 'biotype'],
  read: (table) =>
    readNomenclature(table, 'NCBIGene', (row) => {
      if (!isHuman(row.species)) return NON_HUMAN;
      if (row.biotype === 'biological-region') return 'not a gene';
      // The two differ for mitochondrial genes: COX1 is MT-CO1.
      const symbol = row.official || row.gene;
      return {
        ids: [
          ...curies(row.entrez, 'NCBIGene'),
          ...curies(row.xrefs).filter((id) => /^(HGNC|ENSEMBL):/.test(id)),
        ],
        symbol,
        ...(row.name && { name: row.name }),
        previousSymbols: [],
        aliases: [...new Set([row.gene, ...symbols(row.aliases)])].filter((alias) => alias !== symbol),
        category: category(row.biotype, symbol),
        biotype: row.biotype,
        ...(row.location && { location: row.location }),
      };
    }),
});

/** NCBI files miRNAs, lncRNAs and several small RNAs alike under ncRNA; their symbols tell them apart. */
function category(biotype: string, symbol: string): GeneRecord['category'] {
  if (biotype === 'protein-coding') return 'CODING';
  if (biotype === 'pseudo') return 'PSEUDOGENE';
  if (!biotype.endsWith('RNA')) return 'UNTYPED';
  if (biotype !== 'ncRNA' || /^(SCARNA|SNAR|SNOR|RN[UY7]|VTRNA|PIRC)/.test(symbol)) return 'OTHER_RNA';
  return /^MIR(LET)?\d/.test(symbol) && !symbol.includes('HG') ? 'MIRNA' : 'LNCRNA';
}
