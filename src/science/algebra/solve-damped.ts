import { NosographError } from '../../domain/nosograph-error.js';
import { matrix } from './matrix.js';
import type { Matrix } from './matrix.js';

/** out += S · x, for a symmetric S that need not be stored. */
export type Operator = (out: Matrix, x: Matrix) => void;

/** The positive definite matrix diag(diagonal) − damping · S. */
export interface DampedSystem {
  diagonal: Float64Array;
  damping: number;
  operator: Operator;
  /** How many nodes each row stands for in the L1 norm of a residual. */
  multiplicity?: ArrayLike<number>;
  /** The true diagonal of the matrix, where S has one of its own. */
  preconditioner?: Float64Array;
}

const TOLERANCE = 1e-10;
const MAX_STEPS = 200;

/**
 * Solves for every column by conjugate gradients, until its residual, which is what one more step of the
 * plain iteration would change, is below 1e-10 in the L1 norm. A column stops on its own and mixes with no
 * other, so its value is the same to the last bit in any panel. `residual` is used up.
 */
export function solveDamped(system: DampedSystem, residual: Matrix): Matrix {
  const { diagonal, damping, operator, multiplicity, preconditioner = diagonal } = system;
  const { rows, columns, values: r } = residual;
  const [solution, direction, image] = [0, 1, 2].map(() => matrix(rows, columns));
  const [x, p, q] = [solution.values, direction.values, image.values];
  const [step, norm, energy, previous, turn] = [0, 1, 2, 3, 4].map(() => new Float64Array(columns));

  for (let steps = 0; steps < MAX_STEPS; steps++) {
    norm.fill(0);
    energy.fill(0);
    for (let row = 0, at = 0; row < rows; row++) {
      const inverse = 1 / preconditioner[row];
      const weight = multiplicity ? multiplicity[row] : 1;
      for (let column = 0; column < columns; column++, at++) {
        x[at] += step[column] * p[at];
        const left = (r[at] -= step[column] * q[at]);
        norm[column] += weight * Math.abs(left);
        energy[column] += left * left * inverse;
      }
    }
    if (norm.every((value) => value < TOLERANCE)) return solution;

    for (let column = 0; column < columns; column++) {
      turn[column] = previous[column] > 0 ? energy[column] / previous[column] : 0;
      previous[column] = norm[column] < TOLERANCE ? 0 : energy[column];
    }
    for (let row = 0, at = 0; row < rows; row++) {
      const inverse = 1 / preconditioner[row];
      for (let column = 0; column < columns; column++, at++) p[at] = r[at] * inverse + turn[column] * p[at];
    }
    q.fill(0);
    operator(image, direction);
    step.fill(0);
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, at++) {
        step[column] += p[at] * (q[at] = diagonal[row] * p[at] - damping * q[at]);
      }
    }
    for (let column = 0; column < columns; column++) {
      step[column] = previous[column] > 0 ? previous[column] / step[column] : 0;
    }
  }
  throw new NosographError('NOT_CONVERGED', `A walk did not converge in ${MAX_STEPS} steps.`);
}
