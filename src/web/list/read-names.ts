import Papa from 'papaparse';

/** Text in rows and columns, as a spreadsheet or a results file gives it; undefined for a plain list. */
export function readTable(text: string, spaced: boolean): string[][] | undefined {
  const delimiter = text.includes('\t') ? '\t' : '';
  const { data } = Papa.parse<string[]>(text, {
    delimiter,
    delimitersToGuess: [',', ';'],
    skipEmptyLines: 'greedy',
  });
  if (data.length < 2 || !data.some((row) => row.length > 1)) return undefined;
  // Commas make a table only around numbers: else they part names, or belong to them.
  const isNumber = (cell: string): boolean => /^-?\d+[.,]\d+(e[-+]?\d+)?$/i.test(cell.trim());
  const numeric = data.some((row) => row.slice(1).some(isNumber));
  return delimiter || (numeric && (!spaced || data.every((row) => row.length === data[0].length)))
    ? data
    : undefined;
}

/**
 * The distinct names of a pasted text, in order. `spaced` names, as of diseases and drugs, may hold spaces and
 * commas, so only lines and semicolons part them. Of a table, one column is read.
 */
export function readNames(text: string, spaced: boolean, column = 0): string[] {
  const cells =
    readTable(text, spaced)?.map((row) => row[column] ?? '') ?? text.split(spaced ? /[\r\n\t;]/ : /[\s,;]/);
  return [...new Set(cells.map((cell) => cell.trim().replace(/^(["'])(.*)\1$/, '$2')).filter(Boolean))];
}
