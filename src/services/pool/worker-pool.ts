import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { NosographError } from '../../domain/nosograph-error.js';
import { packageFile } from '../../domain/package-file.js';
import { buffersOf } from './moved.js';
import type { Moved } from './moved.js';
import type * as tasks from './tasks.js';
import type { Outcome } from './worker.js';

type Tasks = typeof tasks;
type Unwrapped<T> = T extends Moved<infer Value> ? Value : T;
export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Unwrapped<Awaited<ReturnType<Tasks[Name]>>>;

export interface PoolOptions {
  /** By default, one for each core. */
  threads?: number;
  /** Lets requests and the database go first when cores are short. It has an effect on Linux only. */
  lowPriority?: boolean;
  /** The limit of each worker's JavaScript heap, which does not count typed arrays. */
  heapMegabytes?: number;
}

export interface RunOptions {
  /** Stops the task even while it runs, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Arrays of the input to hand over without a copy. They are empty afterwards. */
  move?: readonly ArrayBufferView[];
}

/** An idle worker ends after this long, which gives its memory back. */
const IDLE_MILLISECONDS = 15_000;

/** Runs the functions of tasks.ts on worker threads, which start when they are needed. */
export class WorkerPool {
  readonly threads: number;
  private readonly piscina: Piscina;

  constructor({ threads = availableParallelism(), lowPriority = false, heapMegabytes }: PoolOptions = {}) {
    this.threads = threads;
    this.piscina = new Piscina({
      filename: packageFile('dist/services/pool/worker.js'),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MILLISECONDS,
      // A worker that blocks between tasks never collects its garbage.
      atomics: 'disabled',
      recordTiming: false,
      niceIncrement: lowPriority && process.platform === 'linux' ? 10 : 0,
      resourceLimits: heapMegabytes ? { maxOldGenerationSizeMb: heapMegabytes } : {},
    });
    // A worker that dies with a task rejects that task. One that dies idle is simply replaced.
    this.piscina.on('error', () => undefined);
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal, move = [] }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    signal?.throwIfAborted();
    const outcome: Outcome = await this.piscina
      .run({ task, input }, { signal, transferList: buffersOf(move) as never })
      .catch((error: Error) => {
        signal?.throwIfAborted();
        throw isOutOfMemory(error) ? outOfMemory(task, error) : error;
      });
    if ('value' in outcome) return outcome.value as TaskOutput<Name>;
    throw new NosographError(outcome.failure.code, outcome.failure.message, outcome.failure.details);
  }

  /** Ends the workers at once. Tasks that have not finished are rejected. */
  close(): Promise<void> {
    return this.piscina.destroy();
  }
}

function isOutOfMemory(error: NodeJS.ErrnoException): boolean {
  return error.code === 'ERR_WORKER_OUT_OF_MEMORY' || /allocation failed|Memory\.grow/.test(error.message);
}

function outOfMemory(task: string, cause: Error): NosographError {
  const message =
    `A worker ran out of memory in ${task}. Give the process more, with ` +
    'NODE_OPTIONS=--max-old-space-size=8192 or a higher container limit, or load less data.';
  return new NosographError('LIMIT_EXCEEDED', message, { task }, { cause });
}
