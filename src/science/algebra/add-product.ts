import type { Matrix } from './matrix.js';

/** out += a · b */
export function addProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a.values, a.stride, 1, b);
}

/** out += aᵀ · b */
export function addTransposedProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a.values, 1, a.stride, b);
}

function multiply(out: Matrix, a: Float64Array, rowStep: number, innerStep: number, b: Matrix): void {
  for (let row = 0; row < out.rows; row++) {
    for (let inner = 0; inner < b.rows; inner++) {
      const factor = a[row * rowStep + inner * innerStep];
      for (let column = 0; column < out.columns; column++) {
        out.values[row * out.stride + column] += factor * b.values[inner * b.stride + column];
      }
    }
  }
}
