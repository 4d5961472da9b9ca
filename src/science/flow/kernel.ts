import { SimdModule } from '../simd-module.js';

/** The number of vectors that the kernel works on at once. */
export const LANES = 16;

/** Compressed rows in single precision, as the kernel reads them. */
export interface SparseRows {
  offsets: Int32Array;
  targets: Int32Array;
  weights: Float32Array;
}

type Routine = 'multiply' | 'spread' | 'relax' | 'squareToUnit' | 'tally' | 'split' | 'unpack';

/** The routines of assembly/kernel.ts. */
export class Kernel extends SimdModule<Routine> {
  private static ofThread?: Kernel;

  /** Runs `work` on this thread's kernel, and then frees what it reserved. */
  static use<T>(work: (kernel: Kernel) => T): T {
    return (Kernel.ofThread ??= new Kernel('flow')).scoped(work);
  }

  /** Copies a matrix in, and gives the arguments that stand for it. */
  copyRows({ offsets, targets, weights }: SparseRows): number[] {
    return [offsets.length - 1, this.copy(offsets), this.copy(targets), this.copy(weights)];
  }

  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.call.memory.buffer, address, count);
  }

  integers(address: number, count: number): Int32Array {
    return new Int32Array(this.call.memory.buffer, address, count);
  }

  shorts(address: number, count: number): Uint16Array {
    return new Uint16Array(this.call.memory.buffer, address, count);
  }
}
