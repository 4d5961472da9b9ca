import type { StoredClaim } from '../../domain/claim.js';
import type { Source } from '../../domain/manifest.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import type { ScoreParameters } from '../../domain/score-run.js';
import type { Nosograph } from '../nosograph.js';
import { attach, reproject } from '../write/reproject.js';
import type { Attachment } from '../write/reproject.js';
import { writeGraph } from '../write/write-graph.js';
import type { BackupRecord } from './backup-record.js';

export interface Restored {
  sources: number;
  claims: number;
  /** Those of the backed-up graph's last run. */
  parameters?: ScoreParameters;
}

/** Makes the graph what the backup holds, in one step. Real data that is there goes only with `replace`. */
export async function restoreBackup(
  app: Nosograph,
  records: readonly BackupRecord[],
  replace: boolean,
  progress: Progress,
): Promise<Restored> {
  const all = <Name extends BackupRecord['record']>(name: Name): Extract<BackupRecord, { record: Name }>[] =>
    records.filter((record): record is Extract<BackupRecord, { record: Name }> => record.record === name);
  const sources = new Map(
    all('source').map((source): [string, Omit<Source, 'claims'>] => [
      source.name,
      { ...content(source), files: [] },
    ]),
  );
  const sourceNamed = (name: string): Omit<Source, 'claims'> => {
    if (sources.has(name)) return sources.get(name)!;
    throw new NosographError('BAD_FILE', `The backup is damaged: it does not describe the source "${name}".`);
  };
  const attachments: Attachment[] = [];
  for (const { source, dictionary, edges, ...file } of all('file').map(content)) {
    const list = edges && {
      ...edges,
      subjects: Int32Array.from(edges.subjects),
      objects: Int32Array.from(edges.objects),
      weights: Float64Array.from(edges.weights),
    };
    sourceNamed(source).files.push({
      ...file,
      dictionary: attach(attachments, dictionary),
      edges: attach(attachments, list),
    });
  }
  const claims: StoredClaim[] = all('claim');
  for (const claim of claims) sourceNamed(claim.source);

  await writeGraph(app, { progress }, async (graph) => {
    const before = graph.manifest.sources;
    if (!replace && before.some((source) => !source.demo)) {
      throw new NosographError(
        'BAD_USER_INPUT',
        'The graph holds data. To lose it and restore the backup, add --replace.',
      );
    }
    const dropped = new Set(before.map((source) => source.name));
    const { draft } = await reproject(
      graph,
      { sources: [...sources.values()], dropped, claims, attachments },
      progress,
    );
    return { draft, result: undefined };
  });
  return { sources: sources.size, claims: claims.length, parameters: all('parameters').map(content)[0] };
}

function content<Line extends BackupRecord>(line: Line): Omit<Line, 'record'> {
  const rest: Partial<Line> = { ...line };
  delete rest.record;
  return rest as Line;
}
