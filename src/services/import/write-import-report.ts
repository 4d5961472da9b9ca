import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Progress } from '../../domain/progress.js';
import { tsv } from '../tsv.js';
import type { ImportReport } from './import-report.js';

const COLUMNS = ['file', 'line', 'outcome', 'reason', 'text', 'kind', 'uses', 'entity', 'suggestions'];

/** Every row that was skipped or changed, and every name that no dictionary settles, as TSV. */
export async function writeImportReport(
  report: ImportReport,
  path: string,
  progress: Progress,
): Promise<void> {
  function* records(): Generator<unknown[]> {
    yield COLUMNS;
    for (const { file, line, skipped, reason, detail } of report.rows) {
      yield [file, line, skipped ? 'skipped' : 'warning', reason, detail, '', '', '', ''];
    }
    for (const [done, name] of report.names.entries()) {
      progress('Finding suggestions', done, report.names.length);
      const { file, line, status, mention, kind, uses, entity } = name;
      const text = [mention.name, ...mention.ids].filter(Boolean).join(' | ');
      const suggestions = name.suggestions().map(({ id, name }) => `${name} (${id})`);
      yield [file, line, 'name', status.toLowerCase(), text, kind, uses, entity, suggestions.join('; ')];
    }
  }
  await pipeline(records, tsv(), createWriteStream(path));
}
