import { addProduct, addTransposedProduct } from './add-product.js';
import { copyInto, matrix, rowRange } from './matrix.js';
import type { Matrix } from './matrix.js';
import type { Triangle } from './triangle.js';

/** One block column of M = Uᵀ D U. */
interface Factor {
  from: number;
  to: number;
  /** Minus the part of U above the diagonal. */
  above: Matrix;
  /** The inverse of its block of D. */
  inverse: Matrix;
}

/**
 * Solves (diag(diagonal) − damping · S) x = b, which must be positive definite, in place. It is Cholesky's
 * method in blocks and without roots, so that nearly all its work is in dense products. Where S has no
 * negative entry, only the diagonal blocks see a subtraction, and the smallest entries of x are as exact as
 * the largest.
 */
export function choleskySolver(
  diagonal: Float64Array,
  damping: number,
  strips: Triangle,
): (b: Matrix) => Matrix {
  const factors: Factor[] = [];
  const forward = (b: Matrix): void => {
    for (const { from, to, above } of factors)
      addTransposedProduct(rowRange(b, from, to), above, rowRange(b, 0, from));
  };
  const divide = (b: Matrix): Matrix => {
    const quotient = matrix(b.rows, b.columns);
    for (const { from, to, inverse } of factors)
      addProduct(rowRange(quotient, from, to), inverse, rowRange(b, from, to));
    return quotient;
  };

  for (const { from, to, entries } of strips) {
    const strip = matrix(to, to - from);
    copyInto(strip, entries);
    for (let at = 0; at < strip.values.length; at++) strip.values[at] *= damping;
    const [border, corner] = [rowRange(strip, 0, from), rowRange(strip, from, to)];
    forward(border);
    const above = divide(border);
    addTransposedProduct(corner, border, above);
    const block = corner.values.map((value) => -value);
    for (let row = 0; row < corner.rows; row++) block[row * corner.rows + row] += diagonal[from + row];
    factors.push({ from, to, above, inverse: invert(matrix(corner.rows, corner.rows, block)) });
  }

  return (b) => {
    forward(b);
    const x = divide(b);
    for (const { from, to, above } of factors.toReversed())
      addProduct(rowRange(x, 0, from), above, rowRange(x, from, to));
    return x;
  };
}

/** Gauss–Jordan elimination in place. A positive definite matrix needs no pivoting. */
function invert(block: Matrix): Matrix {
  const { rows: size, values } = block;
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = pivot * size;
    const scale = 1 / values[pivotRow + pivot];
    values[pivotRow + pivot] = 1;
    for (let column = 0; column < size; column++) values[pivotRow + column] *= scale;
    for (let row = 0; row < size * size; row += size) {
      if (row === pivotRow) continue;
      const factor = values[row + pivot];
      values[row + pivot] = 0;
      for (let column = 0; column < size; column++)
        values[row + column] -= factor * values[pivotRow + column];
    }
  }
  return block;
}
