/** Gets each row with its first line in the file. It returns false to stop. */
export type Visit = (cells: string[], line: number) => boolean;

export interface GridRow {
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  /** How many cells it had, empty ones included. */
  width: number;
  line: number;
  comment: boolean;
}

/** Rows of text cells: a sheet, or a text divided in one way. */
export interface Grid {
  sheet?: string;
  delimiter?: string;
  /** The first rows that are not blank, by which a format is recognised. */
  head: GridRow[];
  /** The last line, if it has no line end: where a truncated text would have been cut. */
  openLine?: number;
  /** Visits every row that is not blank. */
  each(visit: Visit): void;
}

const HEAD_ROWS = 120;
const MOST_HEAD_COMMENTS = 2000;

/** `#` opens a comment, as `!` does in GO's files. A spreadsheet's error values do not. */
export function isComment(cells: string[]): boolean {
  const first = cells[0];
  return (first[0] === '#' || first[0] === '!') && !/^#(N\/A|[A-Z/0]+[!?])$/.test(first);
}

/** `scan` is told when only the first rows are wanted. */
export function grid(
  scan: (visit: Visit, opening: boolean) => void,
  about: Omit<Grid, 'head' | 'each'>,
): Grid {
  const each = (visit: Visit, opening = false): void =>
    scan((cells, line) => {
      let blank = true;
      for (let at = 0; at < cells.length; at++) if ((cells[at] = cells[at].trim())) blank = false;
      return blank || visit(cells, line);
    }, opening);

  const head: GridRow[] = [];
  let rows = 0;
  each((cells, line) => {
    const comment = isComment(cells);
    head.push({
      cells: cells.slice(0, cells.findLastIndex(Boolean) + 1),
      width: cells.length,
      line,
      comment,
    });
    return (comment || ++rows < HEAD_ROWS) && head.length < MOST_HEAD_COMMENTS;
  }, true);
  return { ...about, head, each };
}
