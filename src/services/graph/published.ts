import { LRUCache } from 'lru-cache';
import { EMPTY_MANIFEST } from '../../domain/manifest.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Executor } from '../../store/executor.js';
import type { Head } from '../../store/head.js';
import { migratedHead } from '../../store/migrate.js';
import { readManifest } from '../../store/read-graph.js';
import { remember } from '../remember.js';
import { GraphParts } from './graph-parts.js';
import { Graph } from './graph.js';

/** Follows what the store has published. */
export class Published {
  private store?: { identity: string; parts: GraphParts; graphs: LRUCache<number, Promise<Graph>> };
  private reading: Promise<unknown> = Promise.resolve();
  private nextRead?: Promise<Head>;

  constructor(private readonly executor: Executor) {}

  /**
   * Callers share a read, but only one that starts after they asked: each sees every write that was
   * acknowledged before, by any process, and a busy server still has only one such read under way.
   */
  head(): Promise<Head> {
    return (this.nextRead ??= this.reading.then(() => {
      this.nextRead = undefined;
      const head = migratedHead(this.executor);
      this.reading = head.catch(() => undefined);
      return head;
    }));
  }

  graph(head: Head, version: number = head.version): Promise<Graph> {
    if (version < head.floor || version > head.version) {
      throw new NosographError(
        'CURSOR_EXPIRED',
        'The data behind this cursor is gone. Start from the first page.',
      );
    }
    if (this.store?.identity !== head.identity) {
      this.store = {
        identity: head.identity,
        parts: new GraphParts(this.executor),
        graphs: new LRUCache({ max: 8 }),
      };
    }
    const { parts, graphs } = this.store;
    return remember(graphs, version, async () => {
      const manifest = version === 0 ? EMPTY_MANIFEST : await readManifest(this.executor, version);
      return new Graph(manifest, await parts.catalogue(manifest), parts);
    });
  }
}
