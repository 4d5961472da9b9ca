import { join } from 'node:path';
import { loadConfiguration } from '../services/configuration.js';
import { demoFiles } from '../services/import/demo-files.js';
import type { FileToImport } from '../services/import/import-files.js';
import { progress, tell } from './progress.js';
import { table } from './table.js';

export const DATASETS = ['demo', 'public'] as const;
export type Dataset = (typeof DATASETS)[number];

export interface DatasetOptions {
  from?: string;
  skipMissing?: boolean;
}

export async function datasetFiles(dataset: Dataset, options: DatasetOptions): Promise<FileToImport[]> {
  if (dataset === 'demo') return demoFiles();
  const { gatherPublicFiles } = await import('../services/public-data/gather-public-files.js');
  const { listPublicFiles } = await import('../services/public-data/list-public-files.js');
  const sources = listPublicFiles().map(({ provenance }) => ({
    source: provenance.name,
    version: provenance.version,
    terms: provenance.terms ?? 'unknown',
  }));
  tell(`The public data set is the work of these databases, and their terms bind you:\n${table(sources)}`);
  return gatherPublicFiles({
    from: options.from,
    cacheDirectory: join(loadConfiguration().cache, 'public'),
    progress,
    goOnWithout: async (_, cause) => {
      tell(cause);
      if (options.skipMissing) return true;
      if (process.stdin.isTTY) {
        const { default: confirm } = await import('@inquirer/confirm');
        return confirm({ message: 'Go on without it?' }, { output: process.stderr });
      }
      tell('To go on without it, run `nosograph load public --skip-missing`.');
      return false;
    },
  });
}
