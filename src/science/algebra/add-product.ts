import { readFileSync } from 'node:fs';
import { packageFile } from '../../domain/package-file.js';
import { rowOf } from './matrix.js';
import type { Matrix } from './matrix.js';

interface Exports {
  multiply(...values: number[]): void;
  heapBase(): number;
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
}
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};
let kernel: Exports | undefined;

/** out += a · b */
export function addProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a, false, b);
}

/** out += aᵀ · b */
export function addTransposedProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a, true, b);
}

function multiply(out: Matrix, a: Matrix, transposed: boolean, b: Matrix): void {
  if (out.rows * out.columns * b.rows === 0) return;
  kernel ??= new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(packageFile('dist/science/algebra/kernel.wasm'))),
  ).exports;
  // The kernel works on whole tiles. What it computes in the padding is never read.
  const [rows, columns] = [out.rows, out.columns].map((size) => Math.ceil(size / 4) * 4);
  const outAt = kernel.heapBase();
  const bAt = outAt + 8 * rows * columns;
  const aAt = bAt + 8 * b.rows * columns;
  const missing = aAt + 8 * rows * b.rows - kernel.memory.buffer.byteLength;
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / 65536));
  const place = (source: Matrix, address: number, stride: number): Matrix => {
    const values = new Float64Array(kernel!.memory.buffer, address, source.rows * stride);
    return copy({ ...source, stride, values }, source);
  };
  const result = place(out, outAt, columns);
  place(b, bAt, columns);
  const { stride } = place(a, aAt, transposed ? rows : a.columns);
  kernel.multiply(
    rows,
    b.rows,
    columns,
    outAt,
    aAt,
    transposed ? 8 : 8 * stride,
    transposed ? 8 * stride : 8,
    bAt,
  );
  copy(out, result);
}

function copy(to: Matrix, from: Matrix): Matrix {
  const { rows, columns } = from;
  if (to.stride === columns && from.stride === columns)
    to.values.set(from.values.subarray(0, rows * columns));
  else if (columns > 32)
    for (let row = 0; row < rows; row++) to.values.set(rowOf(from, row), row * to.stride);
  else {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        to.values[row * to.stride + column] = from.values[row * from.stride + column];
    }
  }
  return to;
}
