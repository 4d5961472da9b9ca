import type { Adjacency } from '../../domain/adjacency.js';
import { matrix } from './matrix.js';
import type { Matrix } from './matrix.js';
import { Workspace } from './workspace.js';

/** out += links · b */
export function addSparseProduct(out: Matrix, links: Adjacency, b: Matrix): void {
  Workspace.ofThread.update(out, (held, space) => space.joinRows('sumRows', held, links, space.place(b)));
}

/** The same product with the largest for the sum, where b has no negative entry. */
export function maxProduct(links: Adjacency, b: Matrix): Matrix {
  const out = matrix(links.rows, b.columns);
  Workspace.ofThread.update(out, (held, space) => space.joinRows('maxRows', held, links, space.place(b)));
  return out;
}

/** out += aᵀ · b, where a is the 0/1 matrix of the rows of `links` that start at `firstRow`. */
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
