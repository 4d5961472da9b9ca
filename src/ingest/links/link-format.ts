import type { Claim } from '../../domain/claim.js';
import { type ClaimType, LINK_ENDS } from '../../domain/link-type.js';
import type { TableFormat } from '../format.js';
import type { Row } from '../table/table.js';
import { readClaims } from './read-claims.js';
import { type End, endColumns, ENDS, EVIDENCE_COLUMNS } from './vocabulary.js';

/** A table of claims of one type, described by what sets it apart from a plain one. */
export interface LinkDescription extends Omit<TableFormat, 'read' | 'columns'> {
  type: ClaimType;
  /** Fields to add, and titles that replace the usual ones. An empty title turns a field off. */
  columns?: Record<string, string>;
  /** The vocabulary of a bare number in an id field, where this source has its own. */
  numberPrefixes?: Record<string, string>;
  /** A reason to skip the row, beyond those that hold for every source. */
  skip?(row: Row): string | false;
  /** Evidence that is not simply a column. */
  evidence?(row: Row): Partial<Claim>;
}

export function linkFormat(description: LinkDescription): TableFormat {
  const { type, columns, required, numberPrefixes = {} } = description;
  const ends = LINK_ENDS[type].map((kind, side): End => {
    const end: End = ENDS[side === 1 && kind === 'GENE' ? 'TARGET' : kind];
    const ids = Object.entries(end.ids).map(([id, [titles, prefix]]) => [
      id,
      [titles, numberPrefixes[id] ?? prefix],
    ]);
    return { ...end, ids: Object.fromEntries(ids) };
  });
  return {
    ...description,
    columns: { ...EVIDENCE_COLUMNS, ...endColumns(ends[0]), ...endColumns(ends[1]), ...columns },
    required: required && [...ends.map(({ field, ids }) => [field, ...Object.keys(ids)]), ...required],
    read: (table) => readClaims(table, description, ends),
  };
}
