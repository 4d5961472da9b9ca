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
      const stray = lines && (errors.length > 0 || areRows(lines, delimiter));
      if (!(stray ? lines.every(visitAlone) : visit(data, line))) parser.abort();
      line += lines?.length ?? 1;
      start = end;
    },
  });
}

/** Whether lines that a quote joins are each a row of the same width. Cells hold commas, but hardly tabs. */
function areRows(lines: string[], delimiter: string): boolean {
  if (delimiter !== '\t') return false;
  const widths = new Set(lines.map((line) => line.split(delimiter).length));
  return lines.length > 1 && widths.size === 1 && !widths.has(1) && !lines.at(-1)?.includes('\t"');
}
