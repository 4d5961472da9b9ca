import { badFile } from '../bad-file.js';
import { LIMITS, overLimit } from '../limits.js';
import { type Grid, grid } from '../table/grid.js';

/** The sheets of an .xlsx workbook that hold anything, with every cell as text. */
export async function readWorkbook(bytes: Buffer, entries: Map<string, Buffer>): Promise<Grid[]> {
  for (const [name, xml] of entries) if (name.includes('worksheets/')) checkSpan(xml.toString('latin1'));

  const { default: readSheets } = await import('read-excel-file/node');
  const sheets = await readSheets(bytes).catch((error: Error) => {
    throw badFile(`the workbook is damaged (${error.message}). Open it and save it again.`);
  });
  const grids = sheets.map(({ sheet, data }) => sheetGrid(sheet, data)).filter(({ head }) => head.length > 0);
  if (grids.length === 0) throw badFile('the workbook is empty.');
  return grids;
}

function sheetGrid(sheet: string, rows: unknown[][]): Grid {
  // A table need not start in column A.
  const margin = Math.max(
    0,
    (rows[0] ?? []).findIndex((_, at) => rows.some((row) => row[at] !== null)),
  );
  return grid((visit) => rows.every((row, at) => visit(row.slice(margin).map(cellText), at + 1)), { sheet });
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
}

/** The reader fills in the whole rectangle, so one stray cell far away could take all memory. */
function checkSpan(xml: string): void {
  let rows = 0;
  let columns = 1;
  for (const [, letters, row] of xml.matchAll(/\br=["']([A-Z]*)(\d+)["'][^<>/]{0,200}>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows * columns > LIMITS['cells in a sheet']) throw overLimit('cells in a sheet');
}
