import type { EdgeList } from '../../domain/claim.js';
import { badFile, quoted } from '../bad-file.js';
import type { Content, Slot, TableFormat } from '../format.js';
import { EdgeListBuilder } from '../links/edge-list-builder.js';
import { mentionReader } from '../links/mention-reader.js';
import { GENE_LIKE, NUMBER } from '../links/name-shapes.js';
import { unfitRow } from '../links/unfit-row.js';
import { EVIDENCE_COLUMNS } from '../links/vocabulary.js';
import { weightReader } from '../links/weight-reader.js';
import { mostly } from '../table/placement.js';
import type { Table } from '../table/table.js';
import { NO_LINK } from '../tally.js';

const NOUNS = [
  'gene',
  'gene symbol',
  'symbol',
  'gene name',
  'gene id',
  'entrez',
  'entrez id',
  'entrez gene id',
  'protein',
  'interactor',
  'node',
];
const sideTitles = (marks: string[], others: string): string =>
  [...NOUNS.flatMap((noun) => marks.map((mark) => `${noun} ${mark}`)), others].join('|');

const SELF_LOOP = 'self-loop';

const PAIR: Slot[] = [
  ['gene_a', GENE_LIKE],
  ['gene_b', GENE_LIKE],
];

/** Pairs of genes, by symbol or Entrez id, with or without weights and a header. */
export const geneNetwork: TableFormat = {
  name: 'gene-network',
  columns: {
    gene_a: sideTitles(['a', '1'], 'gene 1 symbol|source gene|source|from'),
    gene_b: sideTitles(['b', '2'], 'gene 2 symbol|target gene|target|to'),
    weight: 'weight|edge weight|lls|combined score|score|confidence',
    species: EVIDENCE_COLUMNS.species,
    label: 'label',
  },
  required: ['gene_a', 'gene_b'],
  layouts: [PAIR, [...PAIR, ['weight', NUMBER]]],
  read(table) {
    const weighty = table.has('weight')
      ? undefined
      : table.unread().find(({ values }) => values.length > 0 && values.every((value) => NUMBER.test(value)));
    if (weighty)
      throw badFile(
        `the column ${quoted(weighty.title)} may hold the weights. Add --columns "weight=${weighty.title}" or --columns "ignore=${weighty.title}".`,
      );
    const content = readNetwork(table);
    const saysGenes =
      table.isChosen('gene_a') || /gene|protein|symbol|entrez/i.test(table.title('gene_a') ?? '');
    if (!saysGenes && !looksLikeNetwork(table, content.edges))
      throw badFile(
        'nothing says what the two columns hold, and they do not look like one network of genes. Name the fields in order, as in --columns gene_a,gene_b,weight or --columns lncrna,disease.',
      );
    return content;
  },
};

export function readNetwork(table: Table): Required<Pick<Content, 'edges' | 'lines'>> {
  const edges = new EdgeListBuilder('GENE_GENE');
  const [readA, readB] = ['gene_a', 'gene_b'].map((field) =>
    mentionReader(table, { kind: 'GENE', field, titles: '', ids: {} }),
  );
  const indexes = new Map<string, number>();
  const readWeight = weightReader(table);
  const weighted = table.has('weight');
  const qualified = table.has('species') || table.has('label');

  table.each((row, line) => {
    const unfit = qualified && unfitRow(row);
    if (unfit) return unfit;
    if (weighted && !row.weight) return 'missing weight';
    const weight = weighted ? readWeight(row.weight, line) : 1;
    if (weight === 0) return NO_LINK;
    let from = indexes.get(row.gene_a);
    let to = indexes.get(row.gene_b);
    if (from === undefined || to === undefined) {
      const [a, b] = [readA(row, line), readB(row, line)];
      if (typeof a === 'string') return a;
      if (typeof b === 'string') return b;
      if (a.length > 1 || b.length > 1) return 'several genes at one end';
      if (row.gene_a === row.gene_b) return SELF_LOOP;
      indexes.set(row.gene_a, (from = edges.index(a[0])));
      indexes.set(row.gene_b, (to = edges.index(b[0])));
    }
    if (from === to) return SELF_LOOP;
    edges.add(from, to, weight, line);
    return undefined;
  });
  return edges.content();
}

/** Symbols could as well be lncRNAs and cancers' abbreviations; in a network, some stand at both ends. */
function looksLikeNetwork(table: Table, { mentions, subjects, objects }: EdgeList): boolean {
  if (!mostly(table.sample, (row) => GENE_LIKE.test(row.gene_a) && GENE_LIKE.test(row.gene_b))) return false;
  if (subjects.length === 0 || mentions.every(({ name }) => name === '')) return true;
  const isSubject = new Uint8Array(mentions.length);
  for (const subject of subjects) isSubject[subject] = 1;
  return objects.some((object) => isSubject[object]);
}
