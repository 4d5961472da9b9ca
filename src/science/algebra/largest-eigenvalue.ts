import { NosographError } from '../../domain/nosograph-error.js';
import { matrix } from './matrix.js';
import type { Operator } from './solve-damped.js';

const MAX_STEPS = 2000;

/**
 * The spectral radius of a symmetric matrix with no negative entry and a positive diagonal, by power
 * iteration. Row i of the operator stands for `multiplicity[i]` equal rows and columns.
 */
export function largestEigenvalue(operator: Operator, multiplicity: Float64Array): number {
  const size = multiplicity.length;
  let vector: Float64Array = new Float64Array(size).fill(1);
  let estimate = 0;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const totals = vector.map((value, row) => value * multiplicity[row]);
    const image = matrix(size, 1);
    operator(image, matrix(size, 1, totals));
    const dot = (other: Float64Array): number => totals.reduce((sum, x, row) => sum + x * other[row], 0);
    const quotient = dot(image.values) / dot(vector);
    // Two nearly equal eigenvalues are told apart slowly, and then either is as good.
    if (Math.abs(quotient - estimate) <= (steps < 100 ? 1e-10 : 1e-6) * quotient) return quotient;
    estimate = quotient;
    vector = image.values.map((value) => value / quotient);
  }
  throw new NosographError('NOT_CONVERGED', `The largest eigenvalue did not settle in ${MAX_STEPS} steps.`);
}
