import { RNA_KINDS } from '../../domain/kind.js';
import type { RnaKind } from '../../domain/kind.js';
import type { Progress } from '../../domain/progress.js';
import type { ScoreParameters, ScoreRun, StageName } from '../../domain/score-run.js';
import { compileRnaLinks } from '../../science/prediction/training.js';
import { contentHash, encodeBlob, hasBlob, writeBlob } from '../../store/blobs.js';
import type { Lease } from '../../store/lease.js';
import { snapshotKey } from '../../store/score-runs.js';
import { computeFlow } from '../flow/compute-flow.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';
import { shareSpace } from '../pool/shared-space.js';
import { diseaseDataOf, isCurrent, rnaClaimsOf } from './score-inputs.js';
import { SNAPSHOT_LAYOUT } from './snapshots.js';

interface Job {
  app: Nosograph;
  lease: Lease;
  graph: Graph;
  parameters: ScoreParameters;
  /** The last run, if it had the same parameters. */
  previous?: ScoreRun;
  /** Makes every key new, so that nothing is reused. */
  salt?: number;
  progress: Progress;
}

/** Computes and stores each stage whose inputs no stored one has, and returns the keys of all. */
export async function computeStages(job: Job): Promise<ScoreRun['stages']> {
  const [FLOW, storeFlow] = await flowStage(job);
  job.progress('Fitting the RNA networks');
  const outcomes = await Promise.allSettled([
    ...RNA_KINDS.map((kind) => rnaStage(job, kind, FLOW)),
    storeFlow?.(),
  ]);
  const [LNCRNA, MIRNA] = outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value as string;
  });
  return { FLOW, LNCRNA, MIRNA };
}

/** The snapshot is stored later, while the workers fit the RNA stages. */
async function flowStage(job: Job): Promise<[key: string, store?: () => Promise<void>]> {
  const { app, lease, graph, previous, progress } = job;
  if (!job.salt && isCurrent(graph, previous, 'FLOW')) return [previous.stages.FLOW];
  progress('Reading the gene links');
  const data = await diseaseDataOf(graph, job.parameters);
  const key = keyOf('FLOW', [job.salt, data]);
  if (await hasBlob(app.executor, snapshotKey(key))) return [key];
  const flow = await computeFlow(data, app.pool, progress, { signal: app.closing });
  await app.stages.space(key, { data, flow });
  return [key, () => writeBlob(lease, encodeBlob('score', { data, flow }, key))];
}

async function rnaStage(job: Job, kind: RnaKind, flowKey: string): Promise<string> {
  const { app, lease, graph, previous, parameters } = job;
  if (!job.salt && isCurrent(graph, previous, kind)) return previous.stages[kind];
  const links = compileRnaLinks(await rnaClaimsOf(graph, kind));
  const key = keyOf(kind, [flowKey, parameters.restart, links]);
  if (await hasBlob(app.executor, snapshotKey(key))) return key;
  const input = { space: shareSpace(await app.stages.space(flowKey)), links, restart: parameters.restart };
  const snapshot = await app.pool.run('fitRnaStage', input, { signal: app.closing });
  await writeBlob(lease, encodeBlob('score', snapshot, key));
  await app.stages.rnaStage(key, flowKey, snapshot);
  return key;
}

function keyOf(stage: StageName, inputs: unknown[]): string {
  return `${stage}-${contentHash([SNAPSHOT_LAYOUT, inputs]).slice(0, 16)}`;
}
