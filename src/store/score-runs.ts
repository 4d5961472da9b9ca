import { NosographError } from '../domain/nosograph-error.js';
import type { ScoreRun } from '../domain/score-run.js';
import { sweepBlobs } from './blobs.js';
import type { Executor } from './executor.js';
import type { Lease } from './lease.js';

/** A flow snapshot is large, so steady writes of gene links may not pile them up for the whole grace period. */
const MOST_FLOW_STAGES = 3;

export function snapshotKey(stage: string): string {
  return `score/${stage}`;
}

/** Flips the pointer. The run's snapshots must be stored already. */
export async function publishRun(lease: Lease, run: ScoreRun): Promise<void> {
  await lease.write('scores/publish-run', { id: run.id, run: JSON.stringify(run) });
}

/** An earlier run, for a cursor. 0 stands for the time before the first. */
export async function readRun(executor: Executor, id: number): Promise<ScoreRun | undefined> {
  const run = (await readRuns(executor)).find((stored) => stored.id === id);
  if (run || id === 0) return run;
  throw new NosographError(
    'CURSOR_EXPIRED',
    'The scores behind this cursor are gone. Start from the first page.',
  );
}

/** Deletes the runs that were replaced before the grace period, and the snapshots that no other run shares. */
export async function sweepRuns(lease: Lease, graceSeconds: number): Promise<void> {
  const kept: ScoreRun[] = [];
  for (const run of await readRuns(lease.executor)) {
    if (new Set([...kept, run].map(({ stages }) => stages.FLOW)).size > MOST_FLOW_STAGES) break;
    kept.push(run);
    if (run.age >= graceSeconds * 1000) break;
  }
  await lease.write('scores/delete-runs', { oldest: kept.at(-1)?.id ?? 0 });
  await sweepBlobs(
    lease,
    'score',
    new Set(kept.flatMap(({ stages }) => Object.values(stages).map(snapshotKey))),
  );
}

async function readRuns(executor: Executor): Promise<(ScoreRun & { age: number })[]> {
  const rows = await executor.read<{ run: string; age: number }>('scores/runs');
  return rows.map(({ run, age }) => ({ ...(JSON.parse(run) as ScoreRun), age }));
}
