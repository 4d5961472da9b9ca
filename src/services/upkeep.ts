import { setTimeout as sleep } from 'node:timers/promises';
import { RNA_KINDS } from '../domain/kind.js';
import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import { DEFAULT_METHOD } from './predict/method-choice.js';
import type { Nosograph } from './nosograph.js';
import { score } from './score/score.js';
import { DEFAULT_MEASURE, similarityFor } from './similarity/measure-choice.js';
import type { View } from './view.js';
import { writeGraph } from './write/write-graph.js';

const POLL_MILLISECONDS = 500;
const PAUSE_AFTER_FAILURE_MILLISECONDS = 10_000;

/** What a process does by itself: it follows writes with score runs and, in a server, loads ahead and sweeps. */
export class Upkeep {
  /** Told of failures that no request is waiting for. */
  onError: (error: unknown) => void = (error) => console.error(error);
  private scoring?: Promise<void>;
  private wanted?: { always: boolean };
  private pausedUntil = 0;
  private watching?: Promise<void>;
  private sweptAt = 0;

  constructor(private readonly app: Nosograph) {}

  get isScoring(): boolean {
    return this.scoring !== undefined;
  }

  /** Asks for a run. Any number of calls during a run lead to one more, so steady writes do not starve it. */
  rescore({ always = false } = {}): void {
    this.wanted = { always: always || Boolean(this.wanted?.always) };
    this.scoring ??= this.scoreWhileWanted();
  }

  /** Loads the graph, then watches the store until the process closes. */
  async start(): Promise<void> {
    const graph = await this.app.graph();
    await Promise.all(RELATIONSHIP_TYPES.map((type) => graph.links(type)));
    this.watching = this.watch();
  }

  async idle(): Promise<void> {
    await this.scoring;
    if (this.app.closing.aborted) await this.watching;
  }

  private async scoreWhileWanted(): Promise<void> {
    while (this.wanted && !this.app.closing.aborted) {
      const options = this.wanted;
      this.wanted = undefined;
      await score(this.app, options).catch((error: unknown) => this.fail(error));
    }
    this.scoring = undefined;
  }

  private async watch(): Promise<void> {
    // Also finishes a cache that an earlier process was stopped in the middle of.
    if ((await this.app.graph().catch(() => undefined))?.version) this.rescore();
    while (!this.app.closing.aborted) {
      if (Date.now() > this.pausedUntil) await this.tend().catch((error: unknown) => this.fail(error));
      await sleep(POLL_MILLISECONDS, undefined, { signal: this.app.closing }).catch(() => undefined);
    }
  }

  private async tend(): Promise<void> {
    const view = await this.app.view();
    if (view.scoresStale && !this.scoring) this.rescore();
    await warm(view);
    const { floor, version, writing } = await this.app.published.head();
    if (
      (floor < version || writing) &&
      Date.now() - this.sweptAt > 1000 * Math.max(10, this.app.configuration.graceSeconds)
    ) {
      this.sweptAt = Date.now();
      // A write that changes nothing still sweeps. If another writer is at work, it has swept already.
      await writeGraph(this.app, { waitSeconds: 0 }, async () => ({ result: undefined })).catch(
        () => undefined,
      );
    }
  }

  private fail(error: unknown): void {
    this.pausedUntil = Date.now() + PAUSE_AFTER_FAILURE_MILLISECONDS;
    if (!this.app.closing.aborted) this.onError(error);
  }
}

/** Builds what the first requests would otherwise wait for. Each step is free once it is done. */
async function warm(view: View): Promise<void> {
  await Promise.all(RELATIONSHIP_TYPES.map((type) => view.graph.links(type)));
  view.graph.catalogue.search('warm up', { limit: 1 });
  if (!view.run) return;
  await similarityFor(view, DEFAULT_MEASURE);
  for (const kind of RNA_KINDS) {
    const stage = await view.rnaStage(kind);
    if (stage.indexOf.size > 0) stage.model(DEFAULT_METHOD);
  }
}
