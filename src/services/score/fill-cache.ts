import type { Progress } from '../../domain/progress.js';
import type { CachedList, ScoreRun, StageName } from '../../domain/score-run.js';
import type { Lease } from '../../store/lease.js';
import { cachedStages, replaceCache } from '../../store/score-cache.js';
import type { ScoreType } from '../../store/statement.js';
import type { Nosograph } from '../nosograph.js';
import { shareSpace } from '../pool/shared-space.js';
import { isCurrent, STAGE_NAMES } from './score-inputs.js';

type Lists = Partial<Record<ScoreType, CachedList[]>>;

/**
 * Writes each entity's top scores as relationships. This follows publishing, since the snapshots give the
 * same values meanwhile, and it gives way as soon as a write calls for another run.
 */
export async function fillCache(
  app: Nosograph,
  lease: Lease,
  run: ScoreRun,
  progress: Progress,
): Promise<void> {
  const cached = await cachedStages(app.executor);
  const isWanted = async (): Promise<boolean> => {
    const graph = await app.graph();
    return STAGE_NAMES.every((stage) => isCurrent(graph, run, stage));
  };
  const missing = STAGE_NAMES.filter((stage) => cached[stage] !== run.stages[stage]);
  if (missing.length === 0 || !(await isWanted())) return;

  progress('Ranking the top scores');
  const pending = missing.map((stage) => topScores(app, run, stage));
  for (const lists of pending) lists.catch(() => undefined);
  for (const [at, stage] of missing.entries()) {
    const goOn = (done: number, total: number): Promise<boolean> => {
      progress(`Caching the top scores (${at + 1} of ${missing.length})`, done, total);
      return isWanted();
    };
    if (!(await replaceCache(lease, [stage, run.stages[stage]], await pending[at], goOn))) return;
  }
}

async function topScores(app: Nosograph, { stages }: ScoreRun, stage: StageName): Promise<Lists> {
  const space = shareSpace(await app.stages.space(stages.FLOW));
  const options = { signal: app.closing };
  if (stage === 'FLOW')
    return { SIMILAR_DISEASE: await app.pool.run('topDiseaseScores', { space }, options) };
  const { snapshot } = await app.stages.rnaStage(stages[stage], stages.FLOW);
  return app.pool.run('topRnaScores', { space, snapshot }, options);
}
