import type { WeightedAdjacency } from '../../domain/adjacency.js';
import type { Matrix } from '../algebra/matrix.js';
import type { Operator } from '../algebra/solve-damped.js';

/** The symmetric matrix S of the similarities between profiles, however it is held. */
export interface ProfileSimilarities {
  operator: Operator;
  /** Shows `use` the first columns of a strip of rows, which it must not keep. */
  withRows(from: number, columns: number, use: (rows: Matrix) => void): void;
  /** Solves (diag(diagonal) − damping · S) x = sources for each row on its own. */
  solver(diagonal: Float64Array, damping: number): (sources: WeightedAdjacency) => Matrix;
}
