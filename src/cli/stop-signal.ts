import { tell } from './progress.js';

/** How long work gets to give up and return its lease. */
const TIDY_SECONDS = 3;
/** How long Neo4j gets to close, after the last request. */
const CLOSE_SECONDS = 20;

/**
 * What Ctrl-C and SIGTERM do to a server. Leaving is safe at any moment: nothing is published in part, and the
 * keeper stops the local Neo4j. So a download, or a Neo4j that hangs, is not waited for.
 */
export class StopSignal {
  beforeLeaving?: () => unknown;
  private seconds = TIDY_SECONDS;
  private isStopping = false;

  constructor() {
    // The handlers stay: under npm, one Ctrl-C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => this.stop());
  }

  /** Resolves at the signal. The process then has that long to finish its requests. */
  drainWithin(seconds: number): Promise<void> {
    this.seconds = seconds + CLOSE_SECONDS;
    return new Promise((resolve) => (this.beforeLeaving = resolve));
  }

  private stop(): void {
    if (this.isStopping) return;
    this.isStopping = true;
    tell('Stopping');
    if (!this.beforeLeaving) process.exit();
    this.beforeLeaving();
    setTimeout(() => process.exit(), this.seconds * 1000).unref();
  }
}
