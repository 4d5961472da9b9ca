import { tsvText } from '../tsv.js';
import type { Cell } from './exporter.js';

const ROWS_A_PIECE = 250;

/** A table as pieces of TSV, under comment lines. The rows come in blocks, which are computed as they are read. */
export async function* writeTable(
  comments: Cell[][],
  columns: string[],
  blocks: AsyncIterable<Cell[][]> | Iterable<Cell[][]>,
): AsyncGenerator<string> {
  let piece: Cell[][] = [...comments.map(([key, ...cells]) => [`# ${key}`, ...cells]), columns];
  for await (const block of blocks) {
    for (const row of block) {
      if (piece.push(row) < ROWS_A_PIECE) continue;
      yield text(piece);
      piece = [];
    }
    // An empty piece lets the reader pause the work between blocks, however few rows they have.
    yield '';
  }
  yield text(piece);
}

/** A row is one line, so that `grep`, `cut` and a reader that skips comments all work. */
function text(rows: Cell[][]): string {
  return tsvText(
    rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? cell.replace(/\s+/g, ' ').trim() : cell)),
    ),
  );
}
