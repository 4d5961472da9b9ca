import { degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/**
 * The Gaussian interaction profile kernel between the rows of `links`, exp(−‖a − b‖² / meanDegree), as a
 * function that fills the start of one row of it.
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
    const size = out.length;
    overlaps.fill(0, 0, size);
    for (const column of neighbours(links, row)) {
      const end = offsets[column + 1];
      for (let at = offsets[column]; at < end && targets[at] < size; at++) overlaps[targets[at]]++;
    }
    const own = degrees[row];
    for (let other = 0; other < size; other++)
      out[other] = byDistance[own + degrees[other] - 2 * overlaps[other]];
    return out;
  };
}
