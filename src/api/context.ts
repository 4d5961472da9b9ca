import type { Graph } from '../services/graph/graph.js';
import type { Nosograph } from '../services/nosograph.js';
import type { View } from '../services/view.js';

/** One request. All its fields read one version of the graph and one score run. */
export class Context {
  private current?: Promise<View>;

  constructor(
    readonly app: Nosograph,
    readonly request: {
      /** The Authorization header. */
      authorization?: string;
      /** Aborts when the client leaves. */
      signal?: AbortSignal;
    } = {},
  ) {}

  view(): Promise<View> {
    return (this.current ??= this.app.view());
  }

  async graph(): Promise<Graph> {
    return (await this.view()).graph;
  }

  /** Lets the fields inside a mutation's result see what it wrote, and has the scores follow. */
  afterWrite(): void {
    this.current = undefined;
    this.app.upkeep.rescore();
  }
}
