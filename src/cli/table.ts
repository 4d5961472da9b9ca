import { stripVTControlCharacters } from 'node:util';
import { Table } from 'console-table-printer';

export type Row = Record<string, string | number | undefined>;

const WIDEST = 60;

/** For reading on a terminal. Text from users' files cannot move the cursor or set colours. */
export function table(rows: readonly Row[]): string {
  const columns = Object.keys(rows[0] ?? {}).map((name) => ({
    name,
    alignment: typeof rows[0][name] === 'number' ? 'right' : 'left',
    // A longest length also pads to it.
    maxLen: rows.some((row) => String(row[name]).length > WIDEST) ? WIDEST : undefined,
  }));
  const plain = (cell: Row[string]): string => stripVTControlCharacters(String(cell ?? ''));
  return new Table({
    columns,
    rows: rows.map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, plain(cell)])),
    ),
    shouldDisableColors: true,
  }).render();
}
