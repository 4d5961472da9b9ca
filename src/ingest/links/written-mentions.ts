import { stripVTControlCharacters } from 'node:util';
import type { Mention } from '../../domain/claim.js';
import type { EntityKind } from '../../domain/kind.js';
import { curies } from '../curie.js';
import { CIRCULAR, DATE_FOR_GENE, NO_NAME, NON_HUMAN } from '../tally.js';
import { wholeNumber } from '../whole-number.js';
import { isCircular, isDate, isDateSerial, isForeignMirna } from './name-shapes.js';

/** Whether a spreadsheet made a date of this symbol. Only among names is a bare number suspect. */
export function wasGene(kind: EntityKind, name: string, amongNames: boolean): boolean {
  return (kind === 'GENE' || kind === 'LNCRNA') && (isDate(name) || (amongNames && isDateSerial(name)));
}

/** What a name cell and its ids stand for, or the reason why they stand for nothing in the graph. */
export function writtenMentions(
  kind: EntityKind,
  cell: string,
  ids: string[],
  amongNames = false,
): Mention[] | string {
  const name = /\p{Cc}/u.test(cell)
    ? stripVTControlCharacters(cell)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
    : cell;
  if (wasGene(kind, name, amongNames)) return ids.length > 0 ? [{ name: '', ids }] : DATE_FOR_GENE;
  if (!name) return ids.length > 0 ? [{ name, ids }] : NO_NAME;
  if (kind === 'LNCRNA' && isCircular(name)) return CIRCULAR;
  if (kind === 'MIRNA' && isForeignMirna(name)) return NON_HUMAN;
  if (kind === 'GENE' && wholeNumber(name))
    return [{ name: '', ids: [...new Set([...curies(name, 'NCBIGene'), ...ids])] }];

  if (kind !== 'LNCRNA' && /^\d+$/.test(name))
    return ids.length > 0 ? [{ name: '', ids }] : 'a number for a name';

  // The names of diseases and drugs hold commas of their own.
  const listed = kind === 'DISEASE' || kind === 'DRUG' ? [] : name.split(/ ?[|;,] ?/);
  if (listed.length > 1 && listed.every((part) => /^[a-z][\w.@*-]+$/i.test(part))) {
    const usable = [...new Set(listed)].flatMap(
      (part) => writtenMentions(kind, part, []) as (Mention | string)[],
    );
    const mentions = usable.filter((mention) => typeof mention !== 'string');
    return mentions.length > 0 ? mentions : (usable[0] as string);
  }
  return [{ name, ids }];
}
