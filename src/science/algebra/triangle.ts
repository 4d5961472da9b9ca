import { range } from 'd3-array';
import { addProduct, addTransposedProduct } from './add-product.js';
import { columnRange, copyInto, matrix, rowRange, transposed } from './matrix.js';
import type { Matrix } from './matrix.js';

/** The columns `from` to `to` of a symmetric matrix, from its first row down to the diagonal block. */
export interface Strip {
  from: number;
  to: number;
  entries: Matrix;
}

/** The upper triangle of a symmetric matrix. */
export type Triangle = readonly Strip[];

export const STRIP = 64;

export function triangle(size: number, entriesOf: (from: number, to: number) => Matrix): Triangle {
  return range(0, size, STRIP).map((from) => {
    const to = Math.min(from + STRIP, size);
    return { from, to, entries: entriesOf(from, to) };
  });
}

/** out += the whole symmetric matrix · x */
export function addTriangleProduct(out: Matrix, strips: Triangle, x: Matrix): void {
  for (const { from, to, entries } of strips) {
    addProduct(rowRange(out, 0, to), entries, rowRange(x, from, to));
    addTransposedProduct(rowRange(out, from, to), rowRange(entries, 0, from), rowRange(x, 0, from));
  }
}

/** Some whole rows of the symmetric matrix. */
export function triangleRows(strips: Triangle, top: number, bottom: number): Matrix {
  const rows = matrix(bottom - top, strips.at(-1)!.to);
  for (const { from, to, entries } of strips) {
    if (top >= to) continue;
    const end = Math.min(bottom, to);
    copyInto(columnRange(rows, from, to), rowRange(entries, top, end));
    const start = Math.max(top, from);
    if (start < end)
      copyInto(
        rowRange(rows, start - top, end - top),
        transposed(columnRange(entries, start - from, end - from)),
      );
  }
  return rows;
}
