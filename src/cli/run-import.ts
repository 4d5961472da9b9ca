import type { FileToImport, ImportOptions } from '../services/import/import-files.js';
import type { Incoming } from '../services/import/plan-sources.js';
import type { ImportReport } from '../services/import/import-report.js';
import { checkReportPath, writeImportReport } from '../services/import/write-import-report.js';
import type { Nosograph } from '../services/nosograph.js';
import type { Dataset } from './dataset-files.js';
import { describeFiles, describeNames } from './describe-import.js';
import { print, progress, tell } from './progress.js';

export interface RunOptions extends Omit<ImportOptions, 'demo'> {
  dataset?: Dataset;
  score?: boolean;
  json?: boolean;
}

export async function read(files: readonly FileToImport[]): Promise<Incoming[]> {
  const { readFiles } = await import('../services/import/import-files.js');
  return readFiles(files, progress);
}

/** Imports, reports and scores. The report comes first, as the import stands even if scoring is stopped. */
export async function runImport(
  app: Nosograph,
  incoming: Incoming[],
  options: RunOptions,
  output: (text: string) => void = print,
): Promise<void> {
  const { importFiles } = await import('../services/import/import-files.js');
  const { score } = await import('../services/score/score.js');
  if (options.report) await checkReportPath(options.report);
  // Emptied, so that the files' rows are not held in memory while scoring.
  const demo = options.dataset === 'demo';
  await show(await importFiles(app, incoming.splice(0), { ...options, demo }, progress), options, output);
  if (options.dryRun) return tell('This was a dry run: none of that has been done.');
  if (options.score === false) return tell('Not scored. Run `nosograph score` when all is imported.');
  await score(app, {}, progress);
  if (options.dataset === 'public') {
    const { measurePublicSet } = await import('../services/public-data/measure-public-set.js');
    await measurePublicSet(app, progress);
  }
  tell('The scores are up to date.');
}

async function show(
  report: ImportReport,
  options: RunOptions,
  output: (text: string) => void,
): Promise<void> {
  output(options.json ? JSON.stringify({ files: report.files, notes: report.notes }) : describeFiles(report));
  for (const line of [...describeNames(report, options.report), ...report.notes]) tell(line);
  if (!options.report) return;
  await writeImportReport(report, options.report, progress);
  tell(`The skipped rows and unmatched names are in ${options.report}.`);
}
