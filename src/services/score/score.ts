import { isDeepStrictEqual } from 'node:util';
import { silent } from '../../domain/progress.js';
import type { Progress, ProgressReport } from '../../domain/progress.js';
import type { ScoreParameters, ScoreRun } from '../../domain/score-run.js';
import { DAMPING } from '../../science/flow/flow-system.js';
import { DEFAULT_RESTART } from '../../science/rna/rna-walk.js';
import { leaseProgress, withLease } from '../../store/lease.js';
import { publishRun, sweepRuns } from '../../store/score-runs.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';
import { computeStages } from './compute-stages.js';
import { fillCache } from './fill-cache.js';
import { isCurrent, STAGE_NAMES } from './score-inputs.js';
import { SNAPSHOT_LAYOUT } from './snapshots.js';

export interface ScoreOptions extends Partial<ScoreParameters> {
  /** Compute even the stages whose inputs are unchanged. */
  force?: boolean;
  /** Publish a run even if it shares every stage with the last. */
  always?: boolean;
}

/** Brings the scores up to the published graph. Readers keep the last run until the new one is whole. */
export function score(
  app: Nosograph,
  options: ScoreOptions = {},
  report: Progress = silent,
): Promise<ScoreRun> {
  const { leaseSeconds: seconds, graceSeconds } = app.configuration;
  return withLease(
    app.executor,
    'score',
    { seconds, progress: report, signal: app.closing },
    async (lease) => {
      const progress: Progress = (step, done, total) => {
        lease.progress = { step, done, total };
        report(step, done, total);
      };
      const head = await app.published.head();
      const graph = await app.published.graph(head);
      const parameters = parametersOf(graph, options, head.run);
      const previous = isDeepStrictEqual(parameters, head.run?.parameters) ? head.run : undefined;
      const isFresh = STAGE_NAMES.every((stage) => isCurrent(graph, previous, stage));

      let run = previous!;
      if (!isFresh || options.force || options.always) {
        const id = (head.run?.id ?? 0) + 1;
        const job = {
          app,
          lease,
          graph,
          parameters,
          previous,
          progress,
          salt: options.force ? id : undefined,
        };
        const stages = await computeStages(job);
        const network = graph.networkEntry(parameters.network)?.source;
        const finishedAt = new Date().toISOString();
        run = {
          id,
          version: graph.version,
          layout: SNAPSHOT_LAYOUT,
          finishedAt,
          parameters,
          network,
          stages,
        };
        await publishRun(lease, run);
      }
      await sweepRuns(lease, graceSeconds);
      await fillCache(app, lease, run, progress);
      return run;
    },
  );
}

export async function scoringProgress(app: Nosograph): Promise<ProgressReport | undefined> {
  const starting = app.upkeep.isScoring ? { step: 'Starting' } : undefined;
  return (await leaseProgress(app.executor, 'score')) ?? starting;
}

/** The user's choices last from run to run; that of a network, for as long as the network does. */
export function parametersOf(graph: Graph, options: ScoreOptions, last?: ScoreRun): ScoreParameters {
  const networks = graph.manifest.packed.filter((entry) => entry.type === 'GENE_GENE');
  const network = options.network
    ? graph.networkEntry(options.network)!.source
    : networks.find((entry) => entry.source === last?.parameters.network)?.source;
  return {
    ...(network !== undefined && { network }),
    damping: options.damping ?? last?.parameters.damping ?? DAMPING,
    restart: options.restart ?? last?.parameters.restart ?? DEFAULT_RESTART,
  };
}
