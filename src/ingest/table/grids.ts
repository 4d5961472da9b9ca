import { badFile, quoted } from '../bad-file.js';
import type { Unpacked } from '../input/read-input.js';
import { delimitedRows } from './delimited-rows.js';
import { type Grid, grid } from './grid.js';

const OPENING = 2 ** 20;

/** The tables that a file may hold: its sheets, or its text under each delimiter, likeliest first. */
export function grids({ text, sheets }: Unpacked, sheet?: string): Grid[] {
  if (sheets) return sheet === undefined ? sheets : [chosenSheet(sheets, sheet)];

  const openLine = text.endsWith('\n') ? undefined : lineCount(text);
  // Under a wrong delimiter one quote can seem to run on for ever, so only the opening is tried.
  const opening = text.slice(0, text.indexOf('\n', OPENING) + 1 || undefined);
  const marked = ['\t', ';', ',', '|']
    .filter((delimiter) => delimiter === '\t' || opening.includes(delimiter))
    .map((delimiter) =>
      grid((visit, head) => delimitedRows(head ? opening : text, delimiter, visit), { delimiter, openLine }),
    )
    .sort((a, b) => regularity(b) - regularity(a));
  if (regularity(marked[0]) > 0.5) return marked;

  // Names hold spaces, so these divide cells only where nothing else does.
  const spaced = grid(
    (visit, head) =>
      delimitedRows(head ? opening : text, ' ', (cells, line) => visit(cells.filter(Boolean), line)),
    { delimiter: ' ', openLine },
  );
  return [...marked, spaced];
}

/** The share of the first rows that have the commonest width of two cells or more. */
function regularity({ head }: Grid): number {
  const widths = head.filter(({ comment }) => !comment).map(({ cells }) => cells.length);
  const divided = widths.filter((width) => width > 1);
  const commonest = Math.max(0, ...divided.map((width) => divided.filter((other) => other === width).length));
  return (divided.length + commonest / 100) / Math.max(1, widths.length);
}

function lineCount(text: string): number {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function chosenSheet(sheets: Grid[], wanted: string): Grid {
  const chosen = sheets.find(({ sheet }) => sheet?.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (chosen) return chosen;
  throw badFile(`no sheet named ${quoted(wanted)} holds data. Give --sheet one of ${sheetNames(sheets)}.`);
}

export function sheetNames(sheets: Grid[]): string {
  return sheets.map(({ sheet = '' }) => quoted(sheet)).join(', ');
}
