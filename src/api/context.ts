import type { BaseLogger } from 'pino';
import type { Graph } from '../services/graph/graph.js';
import type { Nosograph } from '../services/nosograph.js';
import type { View } from '../services/view.js';
import { Budget } from './limits/budget.js';

export interface Caller {
  /** The Authorization header. */
  authorization?: string;
  budget?: Budget;
  log?: Pick<BaseLogger, 'error'>;
}

/** One request. All its fields read one version of the graph and one score run. */
export class Context {
  readonly budget: Budget;
  readonly request: {
    authorization?: string;
    /** Aborts when the client leaves, or the request meets a limit. */
    signal: AbortSignal;
    log: Pick<BaseLogger, 'error'>;
  };
  /** For the log and the metrics, once the operation has run. Apollo's copy of the context shares it. */
  readonly outcome: { operation?: string; codes?: string[] } = {};
  private current?: Promise<View>;

  constructor(
    readonly app: Nosograph,
    { authorization, budget = new Budget(app.configuration), log = app.log }: Caller = {},
  ) {
    this.budget = budget;
    this.request = { authorization, signal: budget.signal, log };
  }

  view(): Promise<View> {
    return (this.current ??= this.app.view());
  }

  async graph(): Promise<Graph> {
    return (await this.view()).graph;
  }

  /** The view comes first: fields that waited for it together would then all compute at once. */
  turn(): Promise<void> {
    return this.view().then(() => this.budget.turn());
  }

  /** Lets the fields inside a mutation's result see what it wrote, and has the scores follow. */
  afterWrite(): void {
    this.current = undefined;
    this.app.upkeep.rescore();
  }
}
