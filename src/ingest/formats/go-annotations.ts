import type { Mention } from '../../domain/claim.js';
import { badFile } from '../bad-file.js';
import { curie, curies } from '../curie.js';
import { type Slot, tableFormat } from '../format.js';
import { keyword } from '../keyword.js';
import { EdgeListBuilder } from '../links/edge-list-builder.js';
import { isDate, isHuman } from '../links/name-shapes.js';
import { DATE_FOR_GENE, NO_NAME, NON_HUMAN } from '../tally.js';

const FIELDS = {
  go_id: 'go id|go term id|go term accession',
  process: 'go name|go term|go term name',
  aspect: 'go domain|category|aspect|namespace|ontology',
  species: 'tax id',
  qualifier: 'qualifier',
  entrez: 'gene ids|gene id|entrez id',
  gene: 'gene symbols|gene symbol|symbol|gene name|gene',
};

const unread = (count: number): Slot<never>[] => Array<Slot<never>>(count).fill([null]);

/** Genes' biological processes: a row a term with its genes listed, NCBI's gene2go, or GAF 2. */
export const goAnnotations = tableFormat({
  name: 'go-annotations',
  source: {
    name: 'Gene Ontology',
    terms: 'CC BY 4.0',
    homepage: 'https://geneontology.org/',
    redistributable: true,
  },
  columns: FIELDS,
  required: ['go_id', 'aspect', ['entrez', 'gene']],
  layouts: [
    [
      ...unread(2),
      ['gene'],
      ['qualifier'],
      ['go_id', /^GO:\d{7}$/],
      ...unread(3),
      ['aspect', /^[PFC]$/],
      ...unread(3),
      ['species', /taxon/i],
      ...unread(4),
    ],
  ],
  read(table) {
    const edges = new EdgeListBuilder('GENE_PROCESS');
    table.each((row, line) => {
      // In GAF a second taxon is the partner in an interaction.
      if (!isHuman(row.species.split('|')[0])) return NON_HUMAN;
      if (!/^(biological.process|process|bp|p)$/.test(keyword(row.aspect))) return 'not a biological process';
      if (/^NOT\b/i.test(row.qualifier)) return 'negated annotation';
      const term = curie(row.go_id);
      const [ids, symbols] = [row.entrez, row.gene].map((cell) => (cell ? cell.split('|') : []));
      if (!term || ids.length + symbols.length === 0) return NO_NAME;
      if (ids.length > 0 && symbols.length > 0 && ids.length !== symbols.length)
        throw badFile(
          `the row lists ${ids.length} gene ids and ${symbols.length} symbols. The file may be truncated.`,
          line,
        );

      const genes = (ids.length > 0 ? ids : symbols)
        .map((_, at): Mention => ({
          name: isDate(symbols[at] ?? '') ? '' : (symbols[at] ?? ''),
          ids: curies(ids[at], 'NCBIGene'),
        }))
        .filter((gene) => gene.name || gene.ids.length > 0);
      if (genes.length === 0) return isDate(row.gene) ? DATE_FOR_GENE : NO_NAME;
      const process = edges.index({ name: row.process, ids: [term] });
      for (const gene of genes) edges.add(edges.index(gene), process, 1, line);
      return undefined;
    });
    return edges.content();
  },
});
