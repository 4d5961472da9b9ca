import type { TableFormat } from '../format.js';
import type { ColumnChoice } from './column-choice.js';
import type { Grid, GridRow } from './grid.js';
import { Titles } from './titles.js';

/** Where a format's fields lie in a grid. */
export interface Placement {
  format: TableFormat;
  grid: Grid;
  header?: GridRow;
  /** The columns that could fill each field. More than one is a fault, found when the table is read. */
  columns: Map<string, number[]>;
  /** Columns that `--columns` named, for a field or to be ignored. */
  chosen: number[];
  /** The first rows of data. */
  sample: GridRow[];
  /** How many cells a row may have. */
  width: number;
}

const MOST_TITLE_ROWS = 12;

/** The rows that could be the header: the first few, then the comments above the data, nearest first. */
export function headerCandidates({ head }: Grid): GridRow[] {
  const rows = head.filter(({ comment }) => !comment).slice(0, MOST_TITLE_ROWS);
  const firstData = rows.find(({ cells }) => cells.length > 1)?.line ?? Infinity;
  const comments = head.filter(({ comment, line }) => comment && line < firstData).slice(-MOST_TITLE_ROWS);
  return [...rows, ...comments.reverse()].filter(({ cells }) => cells.length > 1);
}

export function rowsBelow({ head }: Grid, line: number): GridRow[] {
  return head.filter((row) => row.line > line && !row.comment);
}

export function placeByHeader(
  format: TableFormat,
  grid: Grid,
  header: GridRow,
  titles: Titles,
  choice: ColumnChoice,
): Placement | undefined {
  const sample = rowsBelow(grid, header.line);
  // R writes row numbers without a title above them.
  const numbered =
    sample.some(({ cells }) => cells.length > header.width) &&
    sample.every(({ cells }, at) => cells[0] === String(at + 1));
  if (numbered && header.cells[0] !== '') {
    const shifted = { ...header, cells: ['', ...header.cells], width: header.width + 1 };
    return placeByHeader(format, grid, shifted, new Titles(shifted.cells), choice);
  }

  const named = [...choice.titles.values(), ...choice.ignored].map((title) => titles.find(title));
  if (named.some((found) => found.length === 0)) return undefined;
  const chosen = named.flat();
  const columns = new Map<string, number[]>();
  for (const [field, synonyms] of Object.entries(format.columns)) {
    const title = choice.titles.get(field);
    const found = title ? titles.find(title) : titles.find(synonyms, chosen);
    if (found.length > 0) columns.set(field, found);
  }
  const looksRight = Object.entries(format.looks ?? {}).every(([field, looks]) =>
    mostly(sample, ({ cells }) => fits(cells[columns.get(field)?.[0] ?? -1], looks)),
  );
  if (!hasRequired(format, columns) || !looksRight) return undefined;
  return { format, grid, header, columns, chosen, sample, width: header.width };
}

/** Places a file with no header, by one of the format's own layouts. */
export function placeByLayout(format: TableFormat, grid: Grid): Placement | undefined {
  const rows = rowsBelow(grid, 0);
  for (const layout of format.layouts ?? []) {
    const telling = layout.filter(([, looks]) => looks).length;
    const misfits = ({ cells }: GridRow): number =>
      layout.filter(([, looks], at) => !fits(cells[at], looks)).length;
    // A row with a slip is still data. What stands above it must be too narrow to be a header or a row.
    const first = rows.findIndex((row) => row.cells.length > 1 && 2 * misfits(row) <= telling);
    const isTitle = ({ cells }: GridRow): boolean =>
      cells.filter(Boolean).length < Math.min(3, layout.length);
    if (first < 0 || first >= MOST_TITLE_ROWS || !rows.slice(0, first).every(isTitle)) continue;
    const sample = rows.slice(first);
    if (!mostly(sample, (row) => row.cells.length <= layout.length && misfits(row) === 0)) continue;
    const columns = positions(layout.map(([field]) => field));
    return { format, grid, columns, chosen: [], sample, width: layout.length };
  }
  return undefined;
}

/** Places a file by the order of fields that the user gave. A first row with a known title is its header. */
export function placeByOrder(
  format: TableFormat,
  grid: Grid,
  order: (string | null)[],
): Placement | undefined {
  const columns = positions(order);
  const [first] = dataRows(grid);
  if (!first || !hasRequired(format, columns)) return undefined;
  const titles = new Titles(first.cells);
  const titled = [...columns].some(([field, [at]]) =>
    titles.find(`${format.columns[field]}|name|id`).includes(at),
  );
  const sample = dataRows(grid).slice(titled ? 1 : 0);
  const width = Math.max(...dataRows(grid).map((row) => row.width));
  if (width < order.findLastIndex(Boolean) + 1) return undefined;
  return {
    format,
    grid,
    header: titled ? first : undefined,
    columns,
    chosen: [...Array(width).keys()],
    sample,
    width,
  };
}

/** The head from its first row of several cells on; what stands above is a title. */
function dataRows(grid: Grid): GridRow[] {
  const rows = rowsBelow(grid, 0);
  const first = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  return first < 0 || first >= MOST_TITLE_ROWS ? [] : rows.slice(first);
}

function positions(fields: (string | null)[]): Map<string, number[]> {
  return new Map(fields.flatMap((field, at) => (field ? [[field, [at]]] : [])));
}

function hasRequired({ required }: TableFormat, columns: Map<string, number[]>): boolean {
  return required?.every((fields) => [fields].flat().some((field) => columns.has(field))) ?? false;
}

const fits = (cell = '', looks?: RegExp): boolean => looks?.test(cell) ?? true;

/** Whether three in four pass. Real files have odd rows. */
export function mostly<T>(items: T[], passes: (item: T) => boolean): boolean {
  return items.filter(passes).length >= 0.75 * items.length;
}
