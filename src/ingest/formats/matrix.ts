import type { Claim, Mention } from '../../domain/claim.js';
import { type ClaimType, LINK_ENDS } from '../../domain/link-type.js';
import { badFile, quoted } from '../bad-file.js';
import type { Content } from '../format.js';
import { LIMITS, overLimit } from '../limits.js';
import { writtenMentions } from '../links/written-mentions.js';
import { NUMBER } from '../links/name-shapes.js';
import { matrixLink } from '../links/matrix-link.js';

import { eachDataRow } from '../table/each-data-row.js';
import type { Grid, GridRow } from '../table/grid.js';
import { headerCandidates, mostly, rowsBelow } from '../table/placement.js';
import { NO_LINK, type Tally } from '../tally.js';

export const MATRIX = 'matrix';

const ONE = /^(1([.,]0+)?(e\+0+)?|true)$/i;
const ZERO = /^(0([.,]0+)?(e\+0+)?|false|)$/i;

/** A 0/1 matrix with named rows and columns. Its header starts with the corner cell. */
export interface Matrix {
  grid: Grid;
  header: GridRow;
  sample: GridRow[];
}

export function findMatrix(grid: Grid): Matrix | undefined {
  const isBits = ({ cells }: GridRow): boolean =>
    cells.slice(1).every((cell) => ONE.test(cell) || ZERO.test(cell));
  const named = (cell: string): boolean => !NUMBER.test(cell);
  const first = headerCandidates(grid).find((row) => {
    const below = rowsBelow(grid, row.line);
    return (
      !isBits(row) && below.length > 0 && isBits(below[0]) && below[0].width > 2 && mostly(below, isBits)
    );
  });
  if (!first || !mostly(first.cells.slice(1), named)) return undefined;
  const sample = rowsBelow(grid, first.line);
  if (!sample.some(({ cells }) => cells.length > 1)) return undefined;
  // R leaves the corner out.
  const cells = sample.some((row) => row.cells.length > first.width) ? ['', ...first.cells] : first.cells;
  return cells.length > 2 ? { grid, header: { ...first, cells }, sample } : undefined;
}

/** `axes` are the user's words for the rows and the columns; `type` is the link that `--format` named. */
export function readMatrix(matrix: Matrix, tally: Tally, axes?: string[], type?: ClaimType): Content {
  const { header } = matrix;
  const link = matrixLink(
    header.cells,
    matrix.sample.map(({ cells }) => cells[0]),
    axes,
    type,
  );
  const [rowKind, columnKind] = link.rowsAreSubjects
    ? LINK_ENDS[link.type]
    : LINK_ENDS[link.type].toReversed();
  const columns = header.cells.map((name) => writtenMentions(columnKind, name, []));
  columns.forEach(
    (reason, at) =>
      at > 0 &&
      typeof reason === 'string' &&
      tally.warn(header.line, `column left out: ${reason}`, header.cells[at]),
  );
  const claims: Claim[] = [];
  const lines: number[] = [];

  eachDataRow({ ...matrix, width: header.cells.length }, tally, (cells, line) => {
    const linked: Mention[] = [];
    for (let at = 1; at < cells.length; at++) {
      if (cells[at] === '0' || ZERO.test(cells[at])) continue;
      if (!ONE.test(cells[at]))
        throw badFile(
          `the matrix holds ${quoted(cells[at])} under ${quoted(header.cells[at])}, where only 0 and 1 may stand.`,
          line,
        );
      const column = columns[at];
      if (typeof column !== 'string') linked.push(...column);
    }
    const named = writtenMentions(rowKind, cells[0], []);
    if (typeof named === 'string') return named;
    if (claims.length + named.length * linked.length > LIMITS.claims) throw overLimit('claims');
    for (const own of named) {
      for (const other of linked) {
        const [subject, object] = link.rowsAreSubjects ? [own, other] : [other, own];
        claims.push({ type: link.type, subject, object });
        lines.push(line);
      }
    }
    return linked.length === 0 ? NO_LINK : undefined;
  });
  return { claims, lines };
}
