import PQueue from 'p-queue';
import { remember } from '../../services/remember.js';
import { overLimit } from './limits.js';
import type { Limits } from './limits.js';

/** Each of them holds its body in memory. */
const MOST_WAITING = 100;

/** The few heavy requests that may run at once. One client has at most half of the places. */
export class HeavyPlaces {
  private readonly all: PQueue;
  private readonly byClient = new Map<string, PQueue>();
  private waitingCount = 0;

  constructor(readonly limits: Limits) {
    this.all = new PQueue({ concurrency: limits.maxHeavyRequests });
  }

  get running(): number {
    return this.all.pending;
  }

  get waiting(): number {
    return this.waitingCount;
  }

  /** Waits briefly for a place, and keeps it until `ended` settles. */
  async take(client: string, ended: Promise<unknown>): Promise<void> {
    const { limits } = this;
    const busy = (): Error =>
      overLimit(
        limits,
        'maxHeavyRequests',
        'Too many heavy requests are under way. Try again soon.',
        'SERVER_BUSY',
      );
    if (this.waitingCount >= MOST_WAITING) throw busy();
    const concurrency = Math.ceil(limits.maxHeavyRequests / 2);
    const own = remember(this.byClient, client, () =>
      new PQueue({ concurrency }).on('idle', () => this.byClient.delete(client)),
    );
    let timer: NodeJS.Timeout | undefined;
    this.waitingCount++;
    await new Promise<void>((resolve, reject) => {
      const refuse = (): void => reject(busy());
      timer = setTimeout(refuse, limits.maxQueueSeconds * 1000);
      void ended.then(() => resolve());
      void own.add(() => this.all.add(() => (resolve(), ended)));
    }).finally(() => {
      clearTimeout(timer);
      this.waitingCount--;
    });
  }
}
