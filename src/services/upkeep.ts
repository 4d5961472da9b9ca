import { setTimeout as sleep } from 'node:timers/promises';
import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import { NosographError } from '../domain/nosograph-error.js';
import type { Nosograph } from './nosograph.js';
import { score } from './score/score.js';
import { warm } from './warm.js';
import { sweepAWhile } from './write/write-graph.js';

const POLL_MILLISECONDS = 500;
/** Each run is kept for the grace period, so this bounds what steady writes to a small graph pile up. */
const RUN_SPACING_MILLISECONDS = 1000;
/** What every write would make us build again is built only after this long without one. */
const SETTLED_MILLISECONDS = 10_000;
const LONGEST_RETRY_MILLISECONDS = 300_000;

/** What a process does by itself: it follows writes with score runs and, in a server, loads ahead and sweeps. */
export class Upkeep {
  /** The store as a server last saw it. */
  seen = { isUp: true, version: 0, run: 0, scoresStale: false };
  failureCount = 0;
  private scoring?: Promise<void>;
  private wanted?: { always: boolean };
  private runStartedAt = 0;
  /** After a failed run. The wait doubles, since one that runs out of memory would do so for ever. */
  private retry?: { at: number; wait: number };
  private watching?: Promise<void>;
  private changedAt = 0;
  private sweptAt = 0;
  /** At first too, as an earlier process may have been stopped in the middle of a sweep. */
  private isSweeping = true;
  private lastFailure?: string;

  constructor(private readonly app: Nosograph) {}

  get isScoring(): boolean {
    return this.scoring !== undefined;
  }

  /** Asks for a run. Any number of calls during a run lead to one more, so steady writes do not starve it. */
  rescore({ always = false } = {}): void {
    if (this.app.closing.aborted) return;
    this.wanted = { always: always || Boolean(this.wanted?.always) };
    this.scoring ??= this.scoreWhileWanted();
  }

  /** Loads the graph, then watches the store until the process closes. */
  async start(): Promise<void> {
    const graph = await this.app.graph();
    await Promise.all(RELATIONSHIP_TYPES.map((type) => graph.links(type)));
    // Also finishes a cache that an earlier process was stopped in the middle of.
    if (graph.version > 0) this.rescore();
    this.watching = this.watch();
  }

  async idle(): Promise<void> {
    await this.scoring;
    if (this.app.closing.aborted) await this.watching;
  }

  private async scoreWhileWanted(): Promise<void> {
    while (this.wanted && !this.app.closing.aborted) {
      if (this.watching) await this.pause(this.runStartedAt + RUN_SPACING_MILLISECONDS - Date.now());
      const options = this.wanted;
      [this.wanted, this.runStartedAt] = [undefined, Date.now()];
      try {
        const { id, version } = await score(this.app, options);
        this.app.log.debug({ run: id, version }, 'scores are up to date');
        this.retry = undefined;
      } catch (error) {
        const wait = Math.min(2 * (this.retry?.wait ?? POLL_MILLISECONDS), LONGEST_RETRY_MILLISECONDS);
        this.retry = { at: Date.now() + wait, wait };
        this.report(error, 'scoring failed');
      }
    }
    this.scoring = undefined;
  }

  private async watch(): Promise<void> {
    while (!this.app.closing.aborted) {
      await this.tend().then(
        () => (this.lastFailure = undefined),
        (error: Error) => {
          if (error instanceof NosographError && error.code === 'STORE_UNAVAILABLE') this.seen.isUp = false;
          // A lasting fault is logged once, and not at every poll.
          if (error.message !== this.lastFailure) this.report(error, 'following the store failed');
          this.lastFailure = error.message;
        },
      );
      await this.pause(POLL_MILLISECONDS);
    }
  }

  private async tend(): Promise<void> {
    const view = await this.app.view();
    if (!this.seen.isUp) {
      this.app.log.warn('Neo4j answers again');
      if (this.retry) this.retry = { at: 0, wait: POLL_MILLISECONDS };
    }
    if (this.seen.version > 0 && this.seen.version !== view.graph.version) this.changedAt = Date.now();
    this.seen = {
      isUp: true,
      version: view.graph.version,
      run: view.run?.id ?? 0,
      scoresStale: view.scoresStale,
    };
    if (!this.scoring && (this.retry ? Date.now() > this.retry.at : view.scoresStale)) this.rescore();
    await warm(view, Date.now() - this.changedAt > SETTLED_MILLISECONDS && !this.scoring);
    await this.sweep();
  }

  private async sweep(): Promise<void> {
    if (Date.now() - this.sweptAt < 100 * Math.max(10, this.app.configuration.graceSeconds)) return;
    const { floor, version, writing } = await this.app.published.head();
    if (floor === version && !writing && !this.isSweeping) return;
    const isDone = await sweepAWhile(this.app).catch((error: NosographError) => {
      // An import is at work, and has swept already.
      if (error.code === 'STORE_BUSY') return true;
      throw error;
    });
    this.isSweeping = !isDone;
    if (isDone) this.sweptAt = Date.now();
  }

  private async pause(milliseconds: number): Promise<void> {
    if (milliseconds > 0)
      await sleep(milliseconds, undefined, { signal: this.app.closing }).catch(() => undefined);
  }

  private report(error: unknown, what: string): void {
    if (this.app.closing.aborted) return;
    this.failureCount++;
    if (error instanceof NosographError) this.app.log.warn({ code: error.code, cause: error.message }, what);
    else this.app.log.error({ err: error }, what);
  }
}
