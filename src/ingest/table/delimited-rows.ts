import Papa from 'papaparse';
import type { Visit } from './grid.js';

/**
 * Visits the rows of CSV or TSV. Many exports never quote, yet have cells that open with a quotation mark.
 * Such a mark would swallow the rows after it, so the lines that it took are read again one by one.
 */
export function delimitedRows(text: string, delimiter: string, visit: Visit): void {
  // Papa's fast mode splits the whole text first, and measures slower.
  const settings = { delimiter, newline: '\n', fastMode: false } as const;
  const quotes = text.includes('"');
  let start = 0;
  let line = 1;
  let widest = 0;

  const visitAlone = (physical: string, offset: number): boolean => {
    const { data, errors } = Papa.parse<string[]>(physical, settings);
    return visit(errors.length > 0 ? physical.split(delimiter) : (data[0] ?? []), line + offset);
  };

  Papa.parse<string[]>(text, {
    ...settings,
    step: ({ data, errors, meta }, parser) => {
      const end = meta.cursor;
      const simple = !quotes || (errors.length === 0 && text.indexOf('\n', start) >= end - 1);
      const lines = simple ? undefined : text.slice(start, end).replace(/\n$/, '').split('\n');
      const stray =
        lines && (errors.length > 0 || (delimiter === '\t' && areRows(lines, widest || data.length)));
      if (simple && data.length > widest) widest = data.length;
      if (!(stray ? lines.every(visitAlone) : visit(data, line))) parser.abort();
      line += lines?.length ?? 1;
      start = end;
    },
  });
}

/** Whether lines that quotes join are each a whole row. Only tabs tell: a sentence may hold any number of commas. */
function areRows(lines: string[], width: number): boolean {
  return (
    lines.length > 1 &&
    width > 1 &&
    lines.every((line) => line.split('\t').length === width) &&
    !lines.at(-1)?.includes('\t"')
  );
}
