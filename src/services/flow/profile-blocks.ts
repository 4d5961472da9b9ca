import { totalmem } from 'node:os';
import pLimit from 'p-limit';
import { silent } from '../../domain/progress.js';
import type { FlowPlan } from '../../science/flow/flow-plan.js';
import { LANES } from '../../science/flow/kernel.js';
import type { SparseRows } from '../../science/flow/kernel.js';
import type { Profile } from '../../science/flow/profile.js';
import type { DiseaseData } from '../../science/similarity/disease-data.js';
import type { WorkerPool } from '../pool/worker-pool.js';

export interface FlowOptions {
  signal?: AbortSignal;
  /** The most to spend on keeping solved vectors, and half as much again on workers. The values do not depend on it. */
  memoryBytes?: number;
}

/** A run of gene sets that one task works on. */
export interface Block {
  firstSet: number;
  sets: Int32Array[];
  heavy: SparseRows[];
  /** Absent where the memory budget ran out: the block is then solved again when it is needed. */
  profiles?: Profile[];
}

/** Ten times the public set would take 2.6 GB. In a small container, time is spent instead. */
const MEMORY_BYTES = Math.min(2 ** 31, totalmem() / 4, (process.constrainedMemory() || Infinity) / 4);
/** What a worker takes before it has any work. */
const WORKER_BYTES = 64 * 2 ** 20;
/** Enough to make up for copying the network into the kernel, and few enough to keep all workers busy. */
const BLOCK_SETS = 6 * LANES;

/** The profiles of all gene sets of a plan, solved block by block on workers within a memory budget. */
export class ProfileBlocks {
  readonly blocks: Block[] = [];
  private readonly memoryBytes: number;

  private constructor(
    readonly plan: FlowPlan,
    private readonly pool: WorkerPool,
    private readonly options: FlowOptions,
  ) {
    this.memoryBytes = options.memoryBytes ?? MEMORY_BYTES;
    for (let firstSet = 0; firstSet < plan.sets.length; firstSet += BLOCK_SETS) {
      this.blocks.push({ firstSet, sets: plan.sets.slice(firstSet, firstSet + BLOCK_SETS), heavy: [] });
    }
  }

  static async solve(
    data: DiseaseData,
    pool: WorkerPool,
    options: FlowOptions,
    progress = silent,
  ): Promise<ProfileBlocks> {
    const plan = await pool.run('planFlow', data, { signal: options.signal });
    const solver = new ProfileBlocks(plan, pool, options);
    const setsThatFit = solver.memoryBytes / (Uint16Array.BYTES_PER_ELEMENT * data.genes.length);
    await solver.forEach(
      async (block) => {
        const profiles = await solver.profilesOf(block);
        block.heavy = profiles.map((profile) => profile.heavy);
        if (block.firstSet + block.sets.length <= setsThatFit) block.profiles = profiles;
      },
      (done, total) => progress('Solving information flow', done, total),
    );
    return solver;
  }

  async profilesOf({ profiles, sets }: Block): Promise<Profile[]> {
    const { signal } = this.options;
    return profiles ?? this.pool.run('solveBlock', { system: this.plan.system, sets }, { signal });
  }

  /** Only a few blocks are under way at once, so that other users of the pool get their turn. */
  async forEach(
    work: (block: Block) => Promise<void>,
    onDone?: (sets: number, total: number) => void,
  ): Promise<void> {
    const { rowOf, step } = this.plan.system;
    const workerBytes = WORKER_BYTES + 8 * step.targets.length + 8 * BLOCK_SETS * rowOf.length;
    const affordable = Math.max(3, Math.floor(this.memoryBytes / 2 / workerBytes));
    // One more than there are threads, so that none waits for the main thread.
    const limit = pLimit(Math.min(this.pool.threads + 1, affordable));
    let done = 0;
    const count = async (block: Block): Promise<void> => {
      await work(block);
      onDone?.((done += block.sets.length), this.plan.sets.length);
    };
    await Promise.all(this.blocks.map((block) => limit(count, block))).finally(() => limit.clearQueue());
  }
}
