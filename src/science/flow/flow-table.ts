/** The information flow of all pairs, as plain data. Diseases with the same genes share a gene set. */
export interface FlowTable {
  /** Each disease's gene set, or -1 where it has no genes. */
  setOf: Int32Array;
  /** The cosines of all pairs of distinct sets: the rows of the strict lower triangle, end to end. */
  cosines: Float32Array;
}

/** Where the row of a set starts in the triangle, and so also the size of a triangle of that many sets. */
export function rowStart(set: number): number {
  return (set * (set - 1)) / 2;
}

/** The flow between two gene sets; NaN if either is -1. */
export function setCosine(cosines: Float32Array, a: number, b: number): number {
  if (a < 0 || b < 0) return NaN;
  return a === b ? 1 : a > b ? cosines[rowStart(a) + b] : cosines[rowStart(b) + a];
}
