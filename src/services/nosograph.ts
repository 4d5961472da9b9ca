import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { HeldConnection } from '../domain/connection.js';
import type { Progress } from '../domain/progress.js';
import { Executor } from '../store/executor.js';
import { readRun } from '../store/score-runs.js';
import type { Configuration } from './configuration.js';
import { connect } from './connect.js';
import type { Graph } from './graph/graph.js';
import { Published } from './graph/published.js';
import { createLogger } from './logger.js';
import { WorkerPool } from './pool/worker-pool.js';
import { Stages } from './score/stages.js';
import { Upkeep } from './upkeep.js';
import { View } from './view.js';

/** One process's hold on a graph. Every use case takes it; it keeps nothing that Neo4j does not. */
export class Nosograph {
  readonly log: Logger;
  readonly executor: Executor;
  readonly published: Published;
  readonly stages: Stages;
  readonly pool = new WorkerPool({ lowPriority: true });
  readonly upkeep = new Upkeep(this);
  /** Writers of this process queue here, and not by polling the lease. */
  readonly oneWriteAtATime = pLimit(1);
  private readonly closer = new AbortController();
  readonly closing = this.closer.signal;

  private constructor(
    readonly configuration: Configuration,
    private readonly connection: HeldConnection,
  ) {
    const { readTimeoutSeconds: readSeconds, silenceSeconds } = configuration;
    this.log = createLogger(configuration);
    this.executor = new Executor(connection, { readSeconds, silenceSeconds });
    this.published = new Published(this.executor);
    this.stages = new Stages(this.executor);
  }

  /** Connects, starting the local Neo4j if need be, and brings the store to this release's format. */
  static async open(configuration: Configuration, progress: Progress): Promise<Nosograph> {
    const app = new Nosograph(configuration, await connect(configuration, progress));
    try {
      await app.published.head();
      return app;
    } catch (error) {
      await app.close();
      throw error;
    }
  }

  /** The graph as it is published now. */
  async graph(): Promise<Graph> {
    return this.published.graph(await this.published.head());
  }

  /** The graph and the score run that are published now, or those that a cursor names. */
  async view(pinned?: { version: number; run: number }): Promise<View> {
    const head = await this.published.head();
    const graph = await this.published.graph(head, pinned?.version);
    const isCurrent = !pinned || pinned.run === (head.run?.id ?? 0);
    return new View(this, graph, isCurrent ? head.run : await readRun(this.executor, pinned.run));
  }

  /** Makes the writes and runs under way give up. What they have not published is undone by the next writer. */
  async interrupt(): Promise<void> {
    this.closer.abort();
    await this.pool.close();
  }

  async close(): Promise<void> {
    await this.interrupt();
    await this.oneWriteAtATime(() => undefined);
    await this.upkeep.idle();
    await this.executor.close();
    await this.connection.release();
  }
}
