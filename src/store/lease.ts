import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { NosographError } from '../domain/nosograph-error.js';
import type { Progress, ProgressReport } from '../domain/progress.js';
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

interface Attempt {
  acquired: boolean;
  token: number;
  host: string;
  pid: number;
}

const DELETE_BATCH = 20_000;

/** The sole right to write. Each transaction checks its token, so a holder that was paused changes nothing. */
export class Lease {
  /** Stored with every renewal, for other processes to show. */
  progress?: ProgressReport;

  constructor(
    readonly executor: Executor,
    private readonly name: LeaseName,
    private readonly token: number,
    private readonly options: LeaseOptions,
  ) {}

  readonly write: Run = <Row>(name: string, parameters?: Parameters, substitutions?: Substitutions) =>
    this.executor.transaction(async (run) => {
      const rows = await run<Row>(name, parameters, substitutions);
      // Last, so that the lease's lock is held only over the commit and batches can run side by side.
      await this.renew(run);
      return rows;
    });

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
    const rows = await run('lease/renew', { name, token, milliseconds: options.seconds * 1000, progress });
    if (rows.length === 0) {
      throw new NosographError(
        'STORE_BUSY',
        `This process was silent for over ${options.seconds} s, and another took its turn to ${name}. ` +
          'Nothing was published; try again.',
      );
    }
  }
}

export async function withLease<T>(
  executor: Executor,
  name: LeaseName,
  options: LeaseOptions,
  work: (lease: Lease) => Promise<T>,
): Promise<T> {
  const token = await acquire(executor, name, options);
  const lease = new Lease(executor, name, token, options);
  const heartbeat = setInterval(() => void lease.renew().catch(() => undefined), 1000);
  try {
    return await work(lease);
  } finally {
    clearInterval(heartbeat);
    // A lease that cannot be released expires.
    await executor.write('lease/release', { name, token }).catch(() => undefined);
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

async function acquire(executor: Executor, name: LeaseName, options: LeaseOptions): Promise<number> {
  const deadline = Date.now() + (options.waitSeconds ?? Infinity) * 1000;
  const holder = { name, host: hostname(), pid: process.pid, milliseconds: options.seconds * 1000 };
  for (let abandonedToken = -1, waits = 0; ; waits++) {
    options.signal?.throwIfAborted();
    const [attempt] = await executor.write<Attempt>('lease/acquire', { ...holder, abandonedToken });
    if (attempt.acquired) return attempt.token;
    // The token makes it safe to take over at once from a process of this machine that has died.
    if (attempt.host === holder.host && !isRunning(attempt.pid)) abandonedToken = attempt.token;
    else if (Date.now() > deadline) {
      throw new NosographError(
        'STORE_BUSY',
        `Another process is taking its turn to ${name}. Try again soon.`,
      );
    } else {
      if (waits === 10)
        options.progress?.(`Waiting for process ${attempt.pid} on ${attempt.host} to ${name}`);
      await sleep(Math.min(20 + 10 * waits, 200) * (0.5 + Math.random()));
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
