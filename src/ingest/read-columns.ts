import { badFile, namingFile, quoted } from './bad-file.js';
import type { TableFormat } from './format.js';
import { readInput } from './input/read-input.js';
import { columnChoice } from './table/column-choice.js';
import { grids } from './table/grids.js';
import { placeTable } from './table/place-table.js';
import { Table } from './table/table.js';
import { Tally } from './tally.js';

/**
 * The named columns of any table that `readFile` could open, as a record a row. `columns` gives each field's
 * titles, divided by `|`: `{ a: 'disease_a|disease 1', b: 'disease_b|disease 2' }`.
 */
export function readColumns<Field extends string>(
  path: string,
  columns: Record<Field, string>,
): Promise<Record<Field, string>[]> {
  const format: TableFormat = { name: 'table', columns, required: Object.keys(columns), read: () => ({}) };
  return namingFile(path, async () => {
    for (const grid of grids(await readInput(path))) {
      const placement = placeTable(grid, [format], columnChoice('', new Set()));
      if (!placement) continue;
      const rows: Record<Field, string>[] = [];
      new Table<Field>(placement, new Tally()).each((row) => void rows.push({ ...row }));
      return rows;
    }
    const titles = Object.values<string>(columns).map((synonyms) => quoted(synonyms.split('|')[0]));
    throw badFile(`the table needs a header with the columns ${titles.join(', ')}.`);
  });
}
