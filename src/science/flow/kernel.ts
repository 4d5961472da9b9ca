import { readFileSync } from 'node:fs';
import { packageFile } from '../../domain/package-file.js';

/** The number of vectors that the kernel works on at once. */
export const LANES = 16;

/** Compressed rows in single precision, as the kernel reads them. */
export interface SparseRows {
  offsets: Int32Array;
  targets: Int32Array;
  weights: Float32Array;
}

/** The exports of assembly/kernel.ts, which describes their arguments. */
type Exports = Record<
  'multiply' | 'relax' | 'squareToUnit' | 'tally' | 'split' | 'unpack',
  (...values: number[]) => void
> & { heapBase(): number; memory: { buffer: ArrayBuffer; grow(pages: number): void } };

// Node has this global, but its types come only with the browser's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

const PAGE = 65536;
const CACHE_LINE = 64;

/** The SIMD routines, and a stack of memory for their arguments. Reserving memory invalidates views. */
export class Kernel {
  private static ofThread?: Kernel;
  readonly call: Exports;
  private top: number;

  private constructor() {
    const bytes = readFileSync(packageFile('dist/science/flow/kernel.wasm'));
    this.call = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    this.top = this.call.heapBase();
  }

  /** Runs `work` on this thread's kernel, and then frees what it reserved. */
  static use<T>(work: (kernel: Kernel) => T): T {
    const kernel = (Kernel.ofThread ??= new Kernel());
    const top = kernel.top;
    try {
      return work(kernel);
    } finally {
      kernel.top = top;
    }
  }

  /** The address of room for this many 4-byte values, which holds anything. */
  reserve(count: number): number {
    const address = Math.ceil(this.top / CACHE_LINE) * CACHE_LINE;
    this.top = address + 4 * count;
    const missing = this.top - this.call.memory.buffer.byteLength;
    if (missing > 0) this.call.memory.grow(Math.ceil(missing / PAGE));
    return address;
  }

  copy(values: Int32Array | Float32Array | Uint16Array): number {
    const address = this.reserve(Math.ceil(values.byteLength / 4));
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    new Uint8Array(this.call.memory.buffer).set(bytes, address);
    return address;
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
