import type { GraphChange } from '../../domain/graph-change.js';
import type { Manifest } from '../../domain/manifest.js';
import { silent } from '../../domain/progress.js';
import type { Progress } from '../../domain/progress.js';
import type { Blob } from '../../store/blobs.js';
import type { Head } from '../../store/head.js';
import { withLease } from '../../store/lease.js';
import type { Lease } from '../../store/lease.js';
import { publishVersion } from '../../store/publish-version.js';
import { sweepGraph, undoUnpublished } from '../../store/sweep-graph.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';
import { nextManifest } from './next-manifest.js';

/** The next version of the graph, as a difference from the published one. */
export interface Draft extends Pick<Manifest, 'sources' | 'packed'> {
  change: GraphChange;
  blobs: Blob[];
}

export interface Plan<Result> {
  /** Absent when there is nothing to change. */
  draft?: Draft;
  result: Result;
}

export interface WriteOptions {
  dryRun?: boolean;
  /** How long to wait for another writer; by default, for as long as it takes. */
  waitSeconds?: number;
  progress?: Progress;
}

/** Every write goes this way: alone, planned against the published graph, and all or nothing. */
export async function writeGraph<Result>(
  app: Nosograph,
  options: WriteOptions,
  plan: (graph: Graph) => Promise<Plan<Result>>,
): Promise<Result> {
  const { dryRun, waitSeconds, progress = silent } = options;
  if (dryRun) return (await plan(await app.graph())).result;
  // While Neo4j hangs this fails at once, where the queue would wait for the write that hangs with it.
  await app.published.head();
  return asOnlyWriter(app, options, async (lease, head) => {
    // A client's write leaves sweeping to the server's upkeep. A command may have no server beside it.
    if (waitSeconds === undefined) await sweepGraph(lease, app.configuration.graceSeconds);
    const graph = await app.published.graph(head);
    const { draft, result } = await plan(graph);
    if (draft) {
      const manifest = await nextManifest(graph, draft.change, draft);
      await publishVersion(lease, { ...draft, manifest }, progress);
    }
    return result;
  });
}

/** Sweeps for about a second, so that it holds no write up for long. False if there is more to do. */
export function sweepAWhile(app: Nosograph): Promise<boolean> {
  return asOnlyWriter(app, { waitSeconds: 1 }, (lease) => {
    const until = Date.now() + 1000;
    return sweepGraph(lease, app.configuration.graceSeconds, () => Date.now() < until);
  });
}

function asOnlyWriter<T>(
  app: Nosograph,
  { waitSeconds = Infinity, progress = silent }: WriteOptions,
  work: (lease: Lease, head: Head) => Promise<T>,
): Promise<T> {
  const asked = Date.now();
  return app.oneWriteAtATime(() => {
    const options = {
      seconds: app.configuration.leaseSeconds,
      // The time in this process's own queue counts, or each write would wait anew for the same import.
      waitSeconds: waitSeconds - (Date.now() - asked) / 1000,
      progress,
      signal: app.closing,
    };
    return withLease(app.executor, 'write', options, async (lease) => {
      const head = await app.published.head();
      if (head.writing) {
        progress('Clearing an interrupted write');
        await undoUnpublished(lease, head.version);
      }
      return work(lease, head);
    });
  });
}
