import { readFileSync } from 'node:fs';
import { packageFile } from '../domain/package-file.js';

/** A module's routines take sizes and addresses, as its assembly/kernel.ts describes. */
type Exports<Routine extends string> = Record<Routine, (...values: number[]) => number> & {
  heapBase(): number;
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
};

// Node has this global, but its types come only with the browser's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

const PAGE = 65536;
const CACHE_LINE = 64;

const compiled = new Map<string, object>();

/** A folder's SIMD routines, and a stack of memory for their arguments. Reserving memory invalidates views. */
export class SimdModule<Routine extends string> {
  readonly call: Exports<Routine>;
  private top: number;
  /** Memory above this has never been used, and still holds zeros. */
  private highest = 0;

  constructor(folder: string) {
    const path = `dist/science/${folder}/kernel.wasm`;
    if (!compiled.has(path)) compiled.set(path, new WebAssembly.Module(readFileSync(packageFile(path))));
    this.call = new WebAssembly.Instance(compiled.get(path)!).exports as Exports<Routine>;
    this.top = this.call.heapBase();
  }

  /** Runs `work`, and then frees what it reserved. */
  scoped<T>(work: (module: this) => T): T {
    const top = this.top;
    try {
      return work(this);
    } finally {
      this.release(top);
    }
  }

  /** Frees this address, and all that was reserved after it. */
  release(address: number): void {
    this.top = address;
  }

  /** The address of room for this many 4-byte values, which holds anything. */
  reserve(count: number): number {
    const address = Math.ceil(this.top / CACHE_LINE) * CACHE_LINE;
    this.top = address + 4 * count;
    this.highest = Math.max(this.highest, this.top);
    const missing = this.top - this.call.memory.buffer.byteLength;
    if (missing > 0) this.call.memory.grow(Math.ceil(missing / PAGE));
    return address;
  }

  reserveZeros(count: number): number {
    const used = this.highest;
    const address = this.reserve(count);
    new Uint8Array(this.call.memory.buffer).fill(0, address, Math.min(used, this.top));
    return address;
  }

  copy(values: ArrayBufferView): number {
    const address = this.reserve(Math.ceil(values.byteLength / 4));
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    new Uint8Array(this.call.memory.buffer).set(bytes, address);
    return address;
  }
}
