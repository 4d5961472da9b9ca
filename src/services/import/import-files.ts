import { isDeepStrictEqual } from 'node:util';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Provenance } from '../../domain/parsed-file.js';
import type { Progress } from '../../domain/progress.js';
import { readFile } from '../../ingest/read-file.js';
import type { ReadOptions } from '../../ingest/read-file.js';
import type { Nosograph } from '../nosograph.js';
import { extendGraph } from '../write/extend-graph.js';
import { reproject } from '../write/reproject.js';
import { writeGraph } from '../write/write-graph.js';
import { importReport } from './import-report.js';
import type { ImportReport } from './import-report.js';
import { planSources } from './plan-sources.js';
import type { Incoming } from './plan-sources.js';

export interface FileToImport extends ReadOptions {
  path: string;
  provenance?: Partial<Provenance>;
}

export interface ImportOptions {
  /** Drop what the files' sources held before. */
  replace?: boolean;
  dryRun?: boolean;
  demo?: boolean;
  /** What to record of the source of a file that is there already. */
  restate?: Partial<Provenance>;
  /** A file for the skipped rows and the unmatched names, which are then found for known files too. */
  report?: string;
}

/** Reads every file before anything is written, so that one bad file changes nothing. */
export async function readFiles(files: readonly FileToImport[], progress: Progress): Promise<Incoming[]> {
  const incoming: Incoming[] = [];
  for (const { path, provenance = {}, format, columns, sheet } of files) {
    progress('Reading files', incoming.length, files.length);
    const flags = (format ?? columns ?? sheet) && JSON.stringify({ format, columns, sheet });
    incoming.push({ parsed: await readFile(path, { format, columns, sheet }), provenance, flags });
  }
  progress('Reading files', files.length, files.length);
  return incoming;
}

export function importFiles(
  app: Nosograph,
  incoming: readonly Incoming[],
  options: ImportOptions,
  progress: Progress,
): Promise<ImportReport> {
  return writeGraph(app, { dryRun: options.dryRun, progress }, async (graph) => {
    const before = graph.manifest.sources;
    if (options.demo && before.length > 0 && !before.some((source) => source.demo)) {
      throw new NosographError(
        'BAD_USER_INPUT',
        'This graph holds real data, which the demo never mixes with. Set NOSOGRAPH_HOME to an empty folder to try it.',
      );
    }
    progress('Comparing with the graph');
    const plan = planSources(before, incoming, options);
    if (isDeepStrictEqual(plan.sources, before) && plan.dropped.size === 0) {
      return {
        result: importReport(
          before,
          plan,
          options.report ? await reproject(graph, plan, progress) : undefined,
        ),
      };
    }
    const reprojection =
      (await extendGraph(graph, plan, progress)) ?? (await reproject(graph, plan, progress));
    return { draft: reprojection.draft, result: importReport(before, plan, reprojection) };
  });
}
