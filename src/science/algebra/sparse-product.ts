import type { Adjacency } from '../../domain/adjacency.js';
import { MatrixKernel, padded } from './matrix-kernel.js';
import { matrix } from './matrix.js';
import type { Matrix } from './matrix.js';

/** out += a · b, where a is the 0/1 matrix of the rows of `links` that start at `firstRow`. */
export function addSparseProduct(out: Matrix, links: Adjacency, b: Matrix, firstRow = 0): void {
  joinRows('sumRows', out, links, b, firstRow);
}

/** The same product with the largest for the sum, where b has no negative entry. */
export function maxProduct(links: Adjacency, b: Matrix): Matrix {
  const out = matrix(links.rows, b.columns);
  joinRows('maxRows', out, links, b, 0);
  return out;
}

function joinRows(
  routine: 'sumRows' | 'maxRows',
  out: Matrix,
  links: Adjacency,
  b: Matrix,
  firstRow: number,
): void {
  const offsets = links.offsets.subarray(firstRow, firstRow + out.rows + 1);
  MatrixKernel.update(out, (kernel, address) => {
    // The offsets count from the start of all targets, of which only these rows' are copied.
    const targets = kernel.copy(links.targets.subarray(offsets[0], offsets[out.rows])) - 4 * offsets[0];
    kernel.call[routine](
      out.rows,
      kernel.copy(offsets),
      targets,
      padded(out.columns),
      address,
      kernel.place(b),
    );
  });
}

/** out += aᵀ · b, where a is as for `addSparseProduct`. */
export function addTransposedSparseProduct(out: Matrix, links: Adjacency, b: Matrix, firstRow = 0): void {
  const { offsets, targets } = links;
  const [sums, terms, width] = [out.values, b.values, out.columns];
  for (let row = 0; row < b.rows; row++) {
    const from = row * b.stride;
    for (let at = offsets[firstRow + row]; at < offsets[firstRow + row + 1]; at++) {
      const to = targets[at] * out.stride;
      for (let column = 0; column < width; column++) sums[to + column] += terms[from + column];
    }
  }
}
