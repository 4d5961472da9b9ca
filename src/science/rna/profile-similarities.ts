import type { Matrix } from '../algebra/matrix.js';
import type { Operator } from '../algebra/solve-damped.js';

/** The symmetric matrix S of the similarities between profiles, however it is held. */
export interface ProfileSimilarities {
  operator: Operator;
  /** A copy of some rows. */
  rows(from: number, to: number): Matrix;
  /** Solves (diag(diagonal) − damping · S) x = sources for each column on its own, and uses `sources` up. */
  solver(diagonal: Float64Array, damping: number): (sources: Matrix) => Matrix;
}
