import { keyword } from '../keyword.js';

/** What the cells of a column look like. These recognise layouts and faults; they resolve nothing. */

export const INTEGER = /^\d[\d,.' ]*(e\+\d+)?$/i;
export const NUMBER = /^[-+−]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
export const MIRNA_NAME = /^([a-z]{3,4}-)?(mir|let)-?\d/i;
export const DISEASE_ID = /^(DOID|MESH|OMIM|UMLS|MONDO|ICD10|AmyCo)[:_]/i;

/** What spreadsheets make of MARCH1, SEPT2 or DEC1, in any locale. `Oct-4` is how people write that gene. */
export const DATE =
  /^(\d{1,2}[-/. ]{1,2}\p{L}{3,9}\.?([-/ ]\d{2,4})?|(jan|feb|mar|apr|sept?|oct|nov|dec)[-/ ]\d\d(\d\d)?|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}([ T][\d:.]+Z?)?|\d{1,2}月\d{1,2}日)$/iu;
const MONTH_OR_NONE =
  /^[^\p{L}]*($|T\d|月|jan|f[eé][bv]|m[aä]r|mrz|a[pvb]r|se[pt]|o[ckut]t|nov|d[eéi][cz])/iu;

export function isDate(name: string): boolean {
  return DATE.test(name) && MONTH_OR_NONE.test(name);
}

/** A date of 2000 to 2035 that has lost its format as well. Human Entrez ids leave this range all but empty. */
export function isDateSerial(name: string): boolean {
  return /^\d{5}$/.test(name) && Number(name) >= 36526 && Number(name) < 49675;
}

const GENE_NAME =
  /^([1-9][\d,.' ]*([eE]\+\d+)?|(?!MIR-|LET-|HSA-|DB\d{5}|[CD]\d{6})[A-Z][A-Z\d@._-]*(orf\d+[A-Z\d-]*)?|(HGNC|NCBIGene):\d+)$/;

/** An Entrez id or a human symbol, or what a spreadsheet left of one. */
export const GENE_LIKE = new RegExp(`${GENE_NAME.source}|^\\d{1,4}[-/.]\\w+([-/.]\\d+)?$`);

export function isCircular(name: string): boolean {
  return /^([a-z]{3}[-_])?circ|^(cdr1-?as|cirs-7)$/i.test(name);
}

/** A miRNA that carries another species' prefix. `has-` is the usual slip for `hsa-`. */
export function isForeignMirna(name: string): boolean {
  return /^(?!hsa|has|pre|pri|anti|exo|onco|ago|lnc)[a-z]{3,4}\d?-(mir|let-|lin-)/i.test(name);
}

/** Whether a species cell is blank or lists humans. A human virus is not one. */
export function isHuman(species: string): boolean {
  const human =
    /(^|[|;,/(&]|\band) ?(humans?|homo[\s_]?sapiens|h\.? ?sapiens|hsa?|(ncbi)?(taxon:|taxid:)?9606(\.0)?) ?($|[|;,/()&]|and\b)/i;
  return species === '' || human.test(keyword(species));
}
