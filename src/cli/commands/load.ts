import { Argument } from 'commander';
import type { Command } from 'commander';
import { DATASETS, datasetFiles } from '../dataset-files.js';
import type { Dataset, DatasetOptions } from '../dataset-files.js';
import { read, runImport } from '../run-import.js';
import type { RunOptions } from '../run-import.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('load')
    .description('load the small demo, or download and load the public data set, and score it')
    .addArgument(new Argument('<dataset>').choices(DATASETS))
    .option('--from <folder>', "find the public set's files under this folder instead of downloading them")
    .option('--skip-missing', 'go on without any file that cannot be had, and do not ask')
    .option('--report <file>', 'write the skipped rows and the unmatched names to this TSV file')
    .option('--no-score', 'leave the scores stale')
    .option('--json', 'print the report as JSON')
    .action(async (dataset: Dataset, options: DatasetOptions & RunOptions) => {
      const incoming = await read(await datasetFiles(dataset, options));
      await withApp((app) => runImport(app, incoming, { ...options, dataset }));
    });
}
