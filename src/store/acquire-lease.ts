import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { NosographError } from '../domain/nosograph-error.js';
import type { Executor } from './executor.js';
import type { LeaseName, LeaseOptions } from './lease.js';

interface Attempt {
  acquired: boolean;
  /** Whether the last holder gave the lease back, and so has no transaction open. */
  released: boolean;
  token: number;
  host: string;
  pid: number;
}

/** A holder has the lease's lock only while it commits. One that keeps it for longer may have been paused. */
const LOCK_WAIT_MILLISECONDS = 2000;

/** The leases that a process could not give back, as Neo4j was down. It need not wait for them to expire. */
const unreleased = new WeakMap<Executor, Partial<Record<LeaseName, number>>>();

/** Returns the token. */
export async function acquireLease(
  executor: Executor,
  name: LeaseName,
  options: LeaseOptions,
): Promise<number> {
  const deadline = Date.now() + (options.waitSeconds ?? Infinity) * 1000;
  const holder = { name, host: hostname(), pid: process.pid, milliseconds: options.seconds * 1000 };
  const write = executor.writeWithin(LOCK_WAIT_MILLISECONDS);

  for (let abandonedToken = unreleased.get(executor)?.[name] ?? -1, waits = 0; ; waits++) {
    options.signal?.throwIfAborted();
    const [attempt] = await write<Attempt>('lease/acquire', { ...holder, abandonedToken }).catch(
      (error: NosographError) => (error.code === 'TIMEOUT' ? [undefined] : Promise.reject(error)),
    );
    if (attempt?.acquired) {
      // Even if this fails, their fence keeps them from committing.
      if (!attempt.released) await endTransactions(executor, name, attempt.token - 1).catch(() => undefined);
      return attempt.token;
    }
    if (!attempt) await endExpiredTransactions(executor);
    // The token makes it safe to take over at once from a process of this machine that has died.
    if (attempt?.host === holder.host && !isRunning(attempt.pid)) abandonedToken = attempt.token;
    else if (Date.now() > deadline) {
      throw new NosographError(
        'STORE_BUSY',
        `Another process is taking its turn to ${name}. Try again soon.`,
      );
    } else {
      if (attempt && waits === 10)
        options.progress?.(`Waiting for process ${attempt.pid} on ${attempt.host} to ${name}`);
      await sleep(Math.min(20 + 10 * waits, 200) * (0.5 + Math.random()));
    }
  }
}

export async function releaseLease(executor: Executor, name: LeaseName, token: number): Promise<void> {
  const left = await executor.write('lease/release', { name, token }).then(
    () => undefined,
    () => token,
  );
  unreleased.set(executor, { ...unreleased.get(executor), [name]: left });
}

/** A holder that is paused keeps its locks, which can hold up the holder of the other lease too. */
export async function endExpiredTransactions(executor: Executor, held?: LeaseName): Promise<void> {
  for (const { name, token } of await executor.read<{ name: LeaseName; token: number }>('lease/expired'))
    if (name !== held) await endTransactions(executor, name, token);
}

async function endTransactions(executor: Executor, name: LeaseName, token: number): Promise<void> {
  const [{ database }] = await executor.read<{ database: string }>('store/database');
  await executor.write('lease/end-transactions', { database, name, token });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
