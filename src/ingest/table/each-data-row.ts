import { badFile } from '../bad-file.js';
import type { Tally } from '../tally.js';
import { isComment } from './grid.js';
import type { Placement } from './placement.js';

/** Counts and visits the rows below the header. A row of the wrong shape stops the reading. */
export function eachDataRow(
  { grid, header, sample, width }: Pick<Placement, 'grid' | 'header' | 'sample' | 'width'>,
  tally: Tally,
  take: (cells: string[], line: number) => string | undefined,
): void {
  const firstLine = header ? header.line + 1 : sample[0].line;
  const titles = header?.cells ?? [];
  let narrowest = width;

  grid.each((cells, line) => {
    if (line < firstLine || isComment(cells)) return true;
    if (
      line === grid.openLine &&
      (cells.length < narrowest || /^"[^"]*$/.test(cells.findLast((cell) => cell.includes('"')) ?? ''))
    )
      throw badFile(
        'the file is truncated: it ends in the middle of a row. Download or copy it again.',
        line,
      );
    if (cells.length > width && cells.slice(width).some(Boolean))
      throw badFile(
        `the row has ${cells.length} cells where the table has ${width} columns. Put quotes around a cell that holds ${JSON.stringify(grid.delimiter ?? '')}, and give every column a title.`,
        line,
      );
    narrowest = Math.min(narrowest, cells.length);

    tally.rows++;
    const repeated = cells[1] === titles[1] && titles.every((title, at) => title === cells[at]);
    const reason = header && repeated ? 'repeated header' : take(cells, line);
    if (reason) tally.skip(line, reason, cells);
    return true;
  });
}
