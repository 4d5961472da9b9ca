import DataLoader from 'dataloader';
import type { RnaKind } from '../domain/kind.js';
import { NosographError } from '../domain/nosograph-error.js';
import type { CachedList, ScoreRun, StageName } from '../domain/score-run.js';
import type { DiseaseSpace } from '../science/similarity/disease-space.js';
import { readCache } from '../store/score-cache.js';
import type { ScoreType } from '../store/statement.js';
import type { Graph } from './graph/graph.js';
import type { Nosograph } from './nosograph.js';
import { remember } from './remember.js';
import type { RnaStage } from './score/rna-stage.js';
import { isCurrent, STAGE_NAMES } from './score/score-inputs.js';
import { SNAPSHOT_LAYOUT } from './score/snapshots.js';
import { afterSteps } from './turns.js';

/** One version of the graph with one score run: all that a request reads. */
export class View {
  readonly run?: ScoreRun;
  private readonly memos = new Map<string, unknown>();

  constructor(
    readonly app: Nosograph,
    readonly graph: Graph,
    run?: ScoreRun,
  ) {
    this.run = run?.layout === SNAPSHOT_LAYOUT ? run : undefined;
  }

  get scoresStale(): boolean {
    return this.graph.version > 0 && !STAGE_NAMES.every((stage) => isCurrent(this.graph, this.run, stage));
  }

  /** Work that several fields of a request share. */
  memo<T>(key: string, make: () => T): T {
    return remember(this.memos, key, make) as T;
  }

  space(): Promise<DiseaseSpace> {
    return this.app.stages.space(this.stageKey('FLOW'));
  }

  rnaStage(kind: RnaKind): Promise<RnaStage> {
    return this.app.stages.rnaStage(this.stageKey(kind), this.stageKey('FLOW'));
  }

  /**
   * An entity's top scores from their relationships, if they reach as far as needed. They spare a process
   * from loading the snapshot; one that holds it already computes the same values sooner.
   */
  async cached(
    type: ScoreType,
    stage: StageName,
    id: string,
    needed: number,
  ): Promise<CachedList | undefined> {
    const key = this.stageKey(stage);
    if (this.app.stages.holds(key) || !isCurrent(this.graph, this.run, stage)) return undefined;
    const loader = this.memo(
      `${type} ${key}`,
      () =>
        new DataLoader<string, CachedList>((ids) => readCache(this.graph.executor, type, key, ids), {
          batchScheduleFn: afterSteps,
        }),
    );
    const list = await loader.load(id);
    return list.entries.length >= Math.max(1, Math.min(needed, list.total)) ? list : undefined;
  }

  private stageKey(stage: StageName): string {
    if (this.run) return this.run.stages[stage];
    throw new NosographError(
      'NOT_SCORED',
      'The graph has no scores yet. Run `nosograph score`, or wait for the server to.',
    );
  }
}
