import { badFile } from '../bad-file.js';
import type { TableFormat } from '../format.js';
import type { ColumnChoice } from './column-choice.js';
import type { Grid } from './grid.js';
import { headerCandidates, placeByHeader, placeByLayout, placeByOrder, type Placement } from './placement.js';
import { Titles } from './titles.js';

/** Finds which of the formats a grid is in: by its header, else by the look of its cells. */
export function placeTable(grid: Grid, all: TableFormat[], choice: ColumnChoice): Placement | undefined {
  const formats = all.filter(({ columns }) => choice.fields.every((field) => field in columns));
  const { order } = choice;
  // Fields in order say nothing of the database that they come from.
  if (order) {
    const open = formats.filter(({ source }) => !source || all.length === 1);
    return best(open.flatMap((format) => placeByOrder(format, grid, order) ?? []));
  }
  for (const header of headerCandidates(grid)) {
    const titles = new Titles(header.cells);
    const placed = best(
      formats.flatMap((format) => placeByHeader(format, grid, header, titles, choice) ?? []),
    );
    if (placed) return placed;
  }
  if (choice.fields.length + choice.ignored.length > 0) return undefined;
  return best(formats.flatMap((format) => placeByLayout(format, grid) ?? []));
}

/** The first in the registry's order. Of plain tables, one must read every column that the others read. */
function best(placements: Placement[]): Placement | undefined {
  if (!placements[0]?.format.plain) return placements[0];
  const rivals = placements.filter(({ format }) => format.plain);
  const read = ({ columns }: Placement): number[] => [...columns.values()].flat();
  const widest = rivals.filter((one) => rivals.flatMap(read).every((at) => read(one).includes(at)));
  if (widest.length > 0) return widest[0];
  const flags = rivals.map(({ format }) => `--format ${format.name}`);
  throw badFile(
    `the table names more than two kinds of thing. Say which link it holds: ${flags.join(' or ')}.`,
    placements[0].header?.line,
  );
}
