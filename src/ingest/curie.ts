import { wholeNumber } from './whole-number.js';

const PREFIXES = new Map([
  ['MSH', 'MESH'],
  ['MIM', 'OMIM'],
  ['UMLS_CUI', 'UMLS'],
  ['NCBIGENE', 'NCBIGene'],
  ['ENTREZ', 'NCBIGene'],
  ['GENEID', 'NCBIGene'],
]);

/** Ids whose shape tells their vocabulary. */
const SHAPES: [RegExp, string][] = [
  [/^C\d{7}$/, 'UMLS'],
  [/^[CD]\d{6}(\d{3})?$/, 'MESH'],
  [/^ENSG\d{11}$/, 'ENSEMBL'],
  [/^DB\d{5}$/, 'DRUGBANK'],
  [/^CHEMBL\d+$/, 'CHEMBL'],
  [/^MI(MAT)?\d{7}$/, 'MIRBASE'],
];

/** An id as a CURIE, or nothing if it is no id. A bare number takes `numberPrefix`. */
export function curie(text: string, numberPrefix?: string): string | undefined {
  const number = wholeNumber(text);
  if (number) return numberPrefix && `${numberPrefix}:${number}`;

  const prefixed =
    /^(?:HGNC:(?=HGNC:))?([a-z][\w.]*): ?(\S+)$/i.exec(text) ?? /^(DOID|GO)_(\d+)$/i.exec(text);
  const local = (prefixed?.[2] ?? text).replace(/^(ENSG\d+)\.\d+$/, '$1');
  const prefix = prefixed?.[1].toUpperCase() ?? SHAPES.find(([shape]) => shape.test(local))?.[1];
  return prefix && `${PREFIXES.get(prefix) ?? prefix}:${local}`;
}

/** The ids in a cell that may list several. */
export function curies(cell: string, numberPrefix?: string): string[] {
  if (!cell) return [];
  const whole = wholeNumber(cell) || !/[|;,]/.test(cell) ? curie(cell, numberPrefix) : undefined;
  return whole ? [whole] : cell.split(/[|;,]/).flatMap((part) => curie(part.trim(), numberPrefix) ?? []);
}
