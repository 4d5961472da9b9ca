import { degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/**
 * The Gaussian interaction profile kernel between the rows of `links`, exp(−‖a − b‖² / meanDegree), as a
 * function that fills one row of it.
 */
export function profileKernel(
  links: Adjacency,
  meanDegree: number,
): (row: number, out: Float64Array) => Float64Array {
  const { offsets, targets } = transpose(links);
  const degrees = Int32Array.from({ length: links.rows }, (_, row) => degree(links, row));
  const byDistance = Float64Array.from({ length: links.columns + 1 }, (_, distance) =>
    Math.exp(-distance / meanDegree),
  );
  const overlaps = new Int32Array(links.rows);
  return (row, out) => {
    overlaps.fill(0);
    for (const column of neighbours(links, row)) {
      for (let at = offsets[column]; at < offsets[column + 1]; at++) overlaps[targets[at]]++;
    }
    for (let other = 0; other < out.length; other++) {
      out[other] = byDistance[degrees[row] + degrees[other] - 2 * overlaps[other]];
    }
    return out;
  };
}
