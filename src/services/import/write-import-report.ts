import { createWriteStream, existsSync } from 'node:fs';
import { access, constants, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import { tsv } from '../tsv.js';
import type { ImportReport } from './import-report.js';

const COLUMNS = ['file', 'line', 'outcome', 'reason', 'text', 'kind', 'uses', 'entity', 'suggestions'];

/** Before the import: a report may replace an earlier report, but never a user's data. */
export async function checkReportPath(path: string): Promise<void> {
  const refuse = (cause: string): never => {
    throw new NosographError('BAD_USER_INPUT', `--report ${path}: ${cause}. Choose another path.`);
  };
  await access(dirname(path), constants.W_OK).catch(() =>
    refuse('its folder is missing or cannot be written'),
  );
  const earlier = existsSync(path) ? await readFile(path, 'latin1') : '';
  if (earlier && !earlier.startsWith(COLUMNS.join('\t'))) refuse('that file exists, and is no import report');
}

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
