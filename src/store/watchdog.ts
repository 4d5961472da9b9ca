import { NosographError } from '../domain/nosograph-error.js';

const TICK_MILLISECONDS = 500;

/**
 * Tells a Neo4j that hangs from one that is busy. Its own time limits cannot end a wait for it, so while a
 * statement is slow, it is asked for a sign of life. If none comes, statements fail at once until one does.
 */
export class Watchdog {
  private readonly waiting = new Set<(error: Error) => void>();
  private timer?: NodeJS.Timeout;
  private isProbing = false;
  /** Ticks, not time: while this process is itself held up, it could not have heard an answer. */
  private silentTicks = 0;

  constructor(
    private readonly seconds: number,
    private readonly probe: () => Promise<unknown>,
  ) {}

  guard<T>(work: () => Promise<T>): Promise<T> {
    if (this.isSilent) return Promise.reject(this.silence());
    this.timer ??= setInterval(() => this.tick(), TICK_MILLISECONDS).unref();
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void work()
        .then((value) => {
          this.silentTicks = 0;
          resolve(value);
        }, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  get isSilent(): boolean {
    return this.silentTicks * TICK_MILLISECONDS >= this.seconds * 1000;
  }

  private tick(): void {
    if (this.waiting.size === 0 && !this.isSilent) {
      clearInterval(this.timer);
      [this.timer, this.silentTicks] = [undefined, 0];
      return;
    }
    if (++this.silentTicks > 1 && !this.isProbing) {
      this.isProbing = true;
      // A refusal ends the silence too: statements then fail fast by themselves.
      const ended = (): unknown => ([this.isProbing, this.silentTicks] = [false, 0]);
      this.probe().then(ended, ended);
    }
    if (!this.isSilent) return;
    for (const reject of this.waiting) reject(this.silence());
    this.waiting.clear();
  }

  private silence(): NosographError {
    const message = `Neo4j has not answered for ${this.seconds} s. Check that it is running, then try again.`;
    return new NosographError('STORE_UNAVAILABLE', message);
  }
}
