import type { ClaimType } from '../../domain/link-type.js';
import type { Row } from '../table/table.js';
import { CIRCULAR, NON_HUMAN, NON_INDICATION, PREDICTED } from '../tally.js';
import { isHuman } from './name-shapes.js';

export const NO_LINK = 'marked as no link';
export const NEGATIVE_LABEL = /^(0([.,]0+)?|-1|false|no|n|negative|neg|unknown)$/i;

const NOT_A_TREATMENT = /^(not|non.?indication|contra.?indicat.*|marker\/mechanism|side.?effect|adverse.*)$/i;
const OTHER_RNA = /^(mi|micro|m|pi|sno|sn|t|r)rna$|^protein.?coding/i;

/** Why a row states no link between human things, whichever source it is from. */
export function unfitRow(type: ClaimType, row: Row): string | undefined {
  if (!isHuman(row.species)) return NON_HUMAN;
  if (NEGATIVE_LABEL.test(row.label)) return NO_LINK;
  if (/^circ(ular)?.?rna$/i.test(row.biotype)) return CIRCULAR;
  if (type === 'LNCRNA_DISEASE' && OTHER_RNA.test(row.biotype)) return 'not an lncRNA';
  if (type === 'DRUG_DISEASE' && NOT_A_TREATMENT.test(row.effect)) return NON_INDICATION;
  if (/^non.?functional/i.test(row.effect)) return 'non-functional interaction';
  if (/^(computational(ly)? )?predict(ed|ion)$/i.test(row.method)) return PREDICTED;
  return undefined;
}
