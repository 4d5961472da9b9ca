import type { EntityKind } from '../domain/kind.js';

/** The spellings of each prefix that are in use, in lower case. */
const PREFIXES = new Map(
  Object.entries({
    DOID: 'doid',
    MESH: 'mesh msh',
    OMIM: 'omim mim',
    UMLS: 'umls umls_cui',
    HGNC: 'hgnc',
    NCBIGene: 'ncbigene entrez entrezgene geneid',
    ENSEMBL: 'ensembl',
    MIRBASE: 'mirbase mirbase.mature',
    DRUGBANK: 'drugbank',
    GO: 'go',
  }).flatMap(([prefix, spellings]) => spellings.split(' ').map((spelling) => [spelling, prefix] as const)),
);

type Accession = [pattern: RegExp, prefix: string];

const GENE_ACCESSIONS: Accession[] = [
  [/^\d+$/, 'NCBIGene'],
  [/^ENS[A-Z]{0,4}G\d{11}(\.\d+)?$/i, 'ENSEMBL'],
];

/** Ids that people write without a prefix. */
const ACCESSIONS: Record<EntityKind, Accession[]> = {
  DISEASE: [
    [/^C\d{7}$/, 'UMLS'],
    [/^[CD](\d{6}|\d{9})$/, 'MESH'],
  ],
  GENE: GENE_ACCESSIONS,
  LNCRNA: GENE_ACCESSIONS,
  MIRNA: [[/^MI(MAT)?\d{7}$/i, 'MIRBASE']],
  DRUG: [[/^DB\d{5}$/, 'DRUGBANK']],
  PROCESS: [],
};

export function prefixOf(id: string): string {
  return id.slice(0, Math.max(0, id.indexOf(':')));
}

/** One spelling for each id. An Ensembl id loses its version, which changes with every annotation. */
export function canonicalCurie(id: string): string {
  const prefix = PREFIXES.get(prefixOf(id).toLowerCase());
  if (!prefix) return id;
  const local = id
    .slice(id.lastIndexOf(':') + 1)
    .trim()
    .toUpperCase();
  return `${prefix}:${prefix === 'ENSEMBL' ? local.replace(/\.\d+$/, '') : local}`;
}

/** The id that a name cell holds, if it holds one. */
export function curieIn(kind: EntityKind, text: string): string | undefined {
  const accession = ACCESSIONS[kind].find(([pattern]) => pattern.test(text));
  if (accession) return canonicalCurie(`${accession[1]}:${text}`);
  const spelled = text.replace(/^(DOID|GO)_(?=\d+$)/i, '$1:').replace(/: (?=\S+$)/, ':');
  if (!/^[A-Za-z][\w.]*:\S+$/.test(spelled)) return undefined;
  // RNAs are often named by position (chr8:128746-128750), so only a known prefix makes their name an id.
  const open = kind === 'DISEASE' || kind === 'DRUG';
  return open || PREFIXES.has(prefixOf(spelled).toLowerCase()) ? canonicalCurie(spelled) : undefined;
}
