import type { Adjacency } from '../../domain/adjacency.js';
import type { Matrix } from './matrix.js';

/** out += a · b, where a is the 0/1 matrix of the rows of `links` that start at `firstRow`. */
export function addSparseProduct(out: Matrix, links: Adjacency, b: Matrix, firstRow = 0): void {
  const { offsets, targets } = links;
  const [sums, terms, width] = [out.values, b.values, out.columns];
  for (let row = 0; row < out.rows; row++) {
    const to = row * out.stride;
    for (let at = offsets[firstRow + row]; at < offsets[firstRow + row + 1]; at++) {
      const from = targets[at] * b.stride;
      for (let column = 0; column < width; column++) sums[to + column] += terms[from + column];
    }
  }
}

/** out += aᵀ · b, for the same a. */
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
