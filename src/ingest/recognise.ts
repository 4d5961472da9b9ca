import { CLAIM_TYPES } from '../domain/link-type.js';
import type { Provenance } from '../domain/parsed-file.js';
import { badFile, quoted } from './bad-file.js';
import type { Content } from './format.js';
import { findMatrix, MATRIX, readMatrix } from './formats/matrix.js';
import { TABLE_FORMATS, TEXT_FORMATS } from './formats/registry.js';
import type { Unpacked } from './input/read-input.js';
import { endColumns, ENDS, EVIDENCE_COLUMNS } from './links/vocabulary.js';
import type { ReadOptions } from './read-file.js';
import { type ColumnChoice, columnChoice } from './table/column-choice.js';
import type { Grid } from './table/grid.js';
import { grids, sheetNames } from './table/grids.js';
import { placeTable } from './table/place-table.js';
import { headerCandidates } from './table/placement.js';
import { Table } from './table/table.js';
import { Titles } from './table/titles.js';
import type { Tally } from './tally.js';

/** A file whose format is known, ready to be read. */
export interface Recognised {
  name: string;
  source?: Provenance;
  read(tally: Tally): Content;
}

const FIELDS = new Set(TABLE_FORMATS.flatMap(({ source, columns }) => (source ? [] : Object.keys(columns))));

/** Tells a file's format from its content, within what the user's flags allow. */
export function recognise(input: Unpacked, options: ReadOptions): Recognised {
  const { text } = input;
  const opening = text?.slice(0, 2 ** 16) ?? '';
  const records = TEXT_FORMATS.find(({ name, opening: mark }) =>
    options.format ? name === options.format : mark.test(opening),
  );
  if (records && text) return { ...records, read: (tally) => records.read(text.split('\n'), tally) };

  const choice = columnChoice(options.columns, FIELDS);
  const candidates = grids(input, options.sheet);
  const found: { grid: Grid; recognised: Recognised }[] = [];
  for (const grid of candidates) {
    const recognised = recogniseGrid(grid, choice, options.format);
    if (recognised && text) return recognised;
    if (recognised) found.push({ grid, recognised });
  }
  if (found.length === 1) return found[0].recognised;
  if (found.length > 1)
    throw badFile(
      `several sheets hold data: ${sheetNames(found.map(({ grid }) => grid))}. Choose one with --sheet.`,
    );
  throw unrecognised(candidates, options, opening);
}

function recogniseGrid(grid: Grid, choice: ColumnChoice, format?: string): Recognised | undefined {
  const type = CLAIM_TYPES.find((known) => known === format?.toUpperCase().replace('-', '_'));
  const matrix = !format || format === MATRIX || type ? findMatrix(grid) : undefined;
  if (matrix)
    return { name: MATRIX, read: (tally) => readMatrix(matrix, tally, choice.order && choice.fields, type) };

  const placement = placeTable(
    grid,
    TABLE_FORMATS.filter(({ name }) => !format || name === format),
    choice,
  );
  return (
    placement && { ...placement.format, read: (tally) => placement.format.read(new Table(placement, tally)) }
  );
}

function unrecognised(candidates: Grid[], { format, columns }: ReadOptions, opening: string): Error {
  if (/^\s*<(!doctype|html|\?xml)/i.test(opening))
    return badFile(
      'this is a web page or XML, not a table or OBO. If it was downloaded, the address may have changed.',
    );
  const [grid] = candidates;
  const first = headerCandidates(grid)[0];
  if (!first)
    return badFile('no table of two or more columns was found. Divide cells by tabs, commas or semicolons.');

  const where = grid.sheet ? ` of sheet ${quoted(grid.sheet)}` : '';
  const cells = `${first.cells.slice(0, 12).map(quoted).join(', ')}${first.cells.length > 12 ? ', …' : ''}`;
  const flags = [format && `--format ${format}`, columns && `--columns ${columns}`].filter(Boolean).join(' ');
  return badFile(
    `the columns${where} (${cells}) ${flags ? `do not fit ${flags}` : 'match no known format and do not say what they link'}. ` +
      (flags ? '' : missingEnd(first.cells)) +
      'Name both ends with --columns: by title, as in --columns "lncrna=Name,disease=Tumour", or in order for a file with no header, as in --columns lncrna,disease,-,pmid.',
    first.line,
  );
}

/** Where a header names one end of a link, the other is most likely misspelt among the titles that are left. */
function missingEnd(cells: string[]): string {
  const titles = new Titles(cells);
  const columnsOf = (fields: Record<string, string>): number[] =>
    Object.values(fields).flatMap((known) => titles.find(known));
  const ends = Object.values(ENDS).flatMap((end) => columnsOf(endColumns(end)));
  const known = [...ends, ...columnsOf(EVIDENCE_COLUMNS)];
  const unknown = cells.filter((cell, at) => cell && !known.includes(at));
  if (ends.length === 0 || unknown.length === 0 || unknown.length > 3) return '';
  return `${quoted(cells[ends[0]])} names one end, but ${unknown.map(quoted).join(' or ')} is not a title known for the other. `;
}
