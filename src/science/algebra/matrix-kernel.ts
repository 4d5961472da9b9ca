import { SimdModule } from '../simd-module.js';
import { copyInto } from './matrix.js';
import type { Matrix } from './matrix.js';

/** The kernel works on whole tiles of 4 × 4. What it computes in the padding is never read. */
export function padded(size: number): number {
  return Math.ceil(size / 4) * 4;
}

export class MatrixKernel extends SimdModule<'multiply' | 'sumRows' | 'maxRows'> {
  private static ofThread?: MatrixKernel;

  /** Copies `out` in, lets `work` change it at its address, and copies it back. */
  static update(out: Matrix, work: (kernel: MatrixKernel, address: number) => void): void {
    if (out.rows * out.columns === 0) return;
    (MatrixKernel.ofThread ??= new MatrixKernel('algebra')).scoped((kernel) => {
      const address = kernel.place(out);
      work(kernel, address);
      copyInto(out, kernel.view(out, address));
    });
  }

  /** Copies a matrix in, with its rows and columns padded. */
  place(source: Matrix): number {
    const size = padded(source.rows) * padded(source.columns);
    const address = this.reserve(2 * size);
    // Leftovers in the padding could read as subnormal numbers, which some processors multiply very slowly.
    const whole = source.columns % 4 === 0 ? source.rows * source.columns : 0;
    new Float64Array(this.call.memory.buffer, address, size).fill(0, whole);
    copyInto(this.view(source, address), source);
    return address;
  }

  private view({ rows, columns }: Matrix, address: number): Matrix {
    const stride = padded(columns);
    return {
      rows,
      columns,
      stride,
      values: new Float64Array(this.call.memory.buffer, address, rows * stride),
    };
  }
}
