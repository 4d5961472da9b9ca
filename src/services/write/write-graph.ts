import type { GraphChange } from '../../domain/graph-change.js';
import type { Manifest } from '../../domain/manifest.js';
import { silent } from '../../domain/progress.js';
import type { Progress } from '../../domain/progress.js';
import type { Blob } from '../../store/blobs.js';
import { withLease } from '../../store/lease.js';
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
  { dryRun, waitSeconds, progress = silent }: WriteOptions,
  plan: (graph: Graph) => Promise<Plan<Result>>,
): Promise<Result> {
  if (dryRun) return (await plan(await app.graph())).result;
  const { leaseSeconds: seconds, graceSeconds } = app.configuration;
  const options = { seconds, waitSeconds, progress, signal: app.closing };
  return app.oneWriteAtATime(() =>
    withLease(app.executor, 'write', options, async (lease) => {
      const head = await app.published.head();
      if (head.writing) {
        progress('Clearing an interrupted write');
        await undoUnpublished(lease, head.version);
      }
      await sweepGraph(lease, graceSeconds);
      const graph = await app.published.graph(head);
      const { draft, result } = await plan(graph);
      if (draft) {
        const manifest = await nextManifest(graph, draft.change, draft);
        await publishVersion(lease, { ...draft, manifest }, progress);
      }
      return result;
    }),
  );
}
