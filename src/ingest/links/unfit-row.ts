import type { ClaimType } from '../../domain/link-type.js';
import { keyword } from '../keyword.js';
import type { Row } from '../table/table.js';
import { CIRCULAR, NO_LINK, NON_HUMAN, NON_INDICATION, PREDICTED } from '../tally.js';
import { isHuman } from './name-shapes.js';

interface Rule {
  field: string;
  /** The one type of link for which it holds, if not all. */
  type?: ClaimType;
  words: RegExp;
  reason: string;
}

const RULES: Rule[] = [
  {
    field: 'label',
    words: /^(0([.,]0+)?(e\+0+)?|-1(\.0+)?|false|no?|neg(ative)?|unknown|(not |un)(associated|related))$/,
    reason: NO_LINK,
  },
  { field: 'biotype', words: /^circ(ular)?.?rna$/, reason: CIRCULAR },
  {
    field: 'biotype',
    type: 'LNCRNA_DISEASE',
    words: /^(mi|micro|m|pi|sno|sn|t|r)rna$|^protein.?coding/,
    reason: 'not an lncRNA',
  },
  {
    field: 'effect',
    type: 'DRUG_DISEASE',
    words: /^(not|non.?indication|contra.?indicat.*|marker\/mechanism|side.?effect|adverse.*)$/,
    reason: NON_INDICATION,
  },
  { field: 'effect', words: /^non.?functional/, reason: 'non-functional interaction' },
  { field: 'method', words: /^(computational(ly)? )?predict(ed|ion)$/, reason: PREDICTED },
];

/** Why a row states no link between human things, whichever source it is from. */
export function unfitRow(row: Row, type?: ClaimType): string | undefined {
  if (row.species && !isHuman(row.species)) return NON_HUMAN;
  return RULES.find(
    (rule) => row[rule.field] && (rule.type ?? type) === type && rule.words.test(keyword(row[rule.field])),
  )?.reason;
}
