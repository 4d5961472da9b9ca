import { MatrixKernel, padded } from './matrix-kernel.js';
import type { Matrix } from './matrix.js';

/** out += a · b */
export function addProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a, [8 * padded(a.columns), 8], b);
}

/** out += aᵀ · b */
export function addTransposedProduct(out: Matrix, a: Matrix, b: Matrix): void {
  multiply(out, a, [8, 8 * padded(a.columns)], b);
}

/** `steps` are the bytes from an entry of a to that of the next row of `out`, and to that of the next row of b. */
function multiply(out: Matrix, a: Matrix, steps: [number, number], b: Matrix): void {
  if (b.rows === 0) return;
  MatrixKernel.update(out, (kernel, address) =>
    kernel.call.multiply(
      padded(out.rows),
      b.rows,
      padded(out.columns),
      address,
      kernel.place(a),
      ...steps,
      kernel.place(b),
    ),
  );
}
