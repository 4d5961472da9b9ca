import { NosographError } from '../domain/nosograph-error.js';
import type { Progress, ProgressReport } from '../domain/progress.js';
import { acquireLease, endExpiredTransactions, releaseLease } from './acquire-lease.js';
import type { Executor, Parameters, Run } from './executor.js';
import type { Substitutions } from './statement.js';

/** Writing and scoring have a lease each, so that neither holds up or starves the other. */
export type LeaseName = 'write' | 'score';

export interface LeaseOptions {
  /** How long the lease outlives a holder that has gone silent. */
  seconds: number;
  /** How long to wait for another holder; by default, for as long as it takes. */
  waitSeconds?: number;
  progress?: Progress;
  signal?: AbortSignal;
}

const DELETE_BATCH = 20_000;

/** The sole right to write. Each transaction checks its token, so a holder that was paused changes nothing. */
export class Lease {
  /** Stored with every renewal, for other processes to show. */
  progress?: ProgressReport;
  private renewedAt = Date.now();

  constructor(
    readonly executor: Executor,
    private readonly name: LeaseName,
    private readonly token: number,
    private readonly options: LeaseOptions,
  ) {}

  readonly write: Run = async <Row>(name: string, parameters?: Parameters, substitutions?: Substitutions) => {
    // After a long computation the lease has run out, and others may end the transactions of such a holder.
    if (Date.now() - this.renewedAt > this.options.seconds * 500) await this.renew();
    return this.executor.transaction({ nosographLease: this.name, token: this.token }, async (run) => {
      const rows = await run<Row>(name, parameters, substitutions);
      // Last, so that the lease's lock is held only over the commit and batches can run side by side.
      await this.renew(run);
      return rows;
    });
  };

  /** Repeats a statement that works on a batch until it finds nothing left. False if `goOn` stopped it. */
  async drain(
    name: string,
    parameters: Parameters,
    substitutions?: Substitutions,
    goOn?: () => Promise<boolean>,
  ): Promise<boolean> {
    do {
      const batch = { ...parameters, batch: DELETE_BATCH };
      const [{ changed }] = await this.write<{ changed: number }>(name, batch, substitutions);
      if (changed === 0) return true;
    } while (!goOn || (await goOn()));
    return false;
  }

  async renew(run: Run = this.executor.write): Promise<void> {
    const { name, token, options } = this;
    options.signal?.throwIfAborted();
    const progress = this.progress && JSON.stringify(this.progress);
    const askedAt = Date.now();
    const rows = await run('lease/renew', { name, token, milliseconds: options.seconds * 1000, progress });
    if (rows.length === 0) {
      throw new NosographError(
        'STORE_BUSY',
        `This process was silent for over ${options.seconds} s, and another took its turn to ${name}. ` +
          'Nothing was published; try again.',
      );
    }
    this.renewedAt = askedAt;
  }
}

export async function withLease<T>(
  executor: Executor,
  name: LeaseName,
  options: LeaseOptions,
  work: (lease: Lease) => Promise<T>,
): Promise<T> {
  const token = await acquireLease(executor, name, options);
  const lease = new Lease(executor, name, token, options);
  let renewing: Promise<unknown> | undefined;
  const heartbeat = setInterval(
    () => {
      renewing ??= lease
        .renew()
        .then(() => endExpiredTransactions(executor, name))
        .catch(() => undefined)
        .finally(() => (renewing = undefined));
    },
    Math.min(1000, options.seconds * 250),
  );
  try {
    return await work(lease);
  } catch (error) {
    // A transaction that the next holder ended fails as if Neo4j had gone. The fence knows better.
    if (error instanceof NosographError && error.cause) {
      await lease
        .renew()
        .catch((reason: NosographError) => reason.code === 'STORE_BUSY' && Promise.reject(reason));
    }
    throw error;
  } finally {
    clearInterval(heartbeat);
    await releaseLease(executor, name, token);
  }
}

/** Undefined when nobody holds the lease. */
export async function leaseProgress(
  executor: Executor,
  name: LeaseName,
): Promise<ProgressReport | undefined> {
  const [row] = await executor.read<{ progress: string | null }>('lease/progress', { name });
  return row && (row.progress ? (JSON.parse(row.progress) as ProgressReport) : { step: 'Starting' });
}
