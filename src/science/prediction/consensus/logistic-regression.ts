import { Matrix, solve } from 'ml-matrix';
import { NosographError } from '../../../domain/nosograph-error.js';

/** Rows with an intercept of their own. They must hold both labels. */
export interface Examples {
  /** The features of each row, end to end. */
  values: number[];
  labels: number[];
  weights: number[];
}

export interface Prior {
  means: number[];
  /** One over the variance of each coefficient. */
  precision: number;
  /** The coefficients that may not fall below 0. */
  nonNegative: boolean[];
}

const TOLERANCE = 1e-9;
const MAX_STEPS = 200;

/** The most probable coefficients under a normal prior, by Newton's method with step halving. */
export function logisticRegression(groups: Examples[], prior: Prior): number[] {
  const width = prior.means.length;
  let point = [...prior.means, ...groups.map(baseLogOdds)];
  let here = measure(groups, prior, point);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { gradient, hessian } = here;
    // A coefficient that presses against its bound sits this step out.
    const free = [...point.keys()].filter(
      (at) => !prior.nonNegative[at] || point[at] > 0 || gradient[at] < 0,
    );
    if (free.length === 0) return point;
    const solved = solve(hessian.selection(free, free), Matrix.columnVector(free.map((at) => gradient[at])));
    const step = point.map((_, at) => (free.includes(at) ? solved.get(free.indexOf(at), 0) : 0));
    const gain = step.reduce((total, value, at) => total + value * gradient[at], 0);
    const enough = TOLERANCE * (1 + here.loss);
    for (let length = 1; ; length /= 2) {
      if (!(length * gain > enough)) return point.slice(0, width);
      const next = point.map((value, at) =>
        Math.max(prior.nonNegative[at] ? 0 : -Infinity, value - length * step[at]),
      );
      const there = measure(groups, prior, next);
      if (!(there.loss < here.loss)) continue;
      [point, here] = [next, there];
      break;
    }
  }
  throw new NosographError('NOT_CONVERGED', `The consensus weights did not converge in ${MAX_STEPS} steps.`);
}

function baseLogOdds({ labels, weights }: Examples): number {
  const totals = [0, 0];
  labels.forEach((label, row) => (totals[label] += weights[row]));
  return Math.log(totals[1] / totals[0]);
}

/** The negative log posterior, and its first two derivatives. */
function measure(
  groups: Examples[],
  { means, precision }: Prior,
  point: number[],
): { loss: number; gradient: Float64Array; hessian: Matrix } {
  const [width, size] = [means.length, point.length];
  const gradient = new Float64Array(size);
  const lower = new Float64Array(size * size);
  let loss = 0;
  means.forEach((mean, at) => {
    loss += (precision * (point[at] - mean) ** 2) / 2;
    gradient[at] = precision * (point[at] - mean);
    lower[at * size + at] = precision;
  });
  for (const [group, { values, labels, weights }] of groups.entries()) {
    const intercept = width + group;
    for (let row = 0, start = 0; row < labels.length; row++, start += width) {
      let logOdds = point[intercept];
      for (let i = 0; i < width; i++) logOdds += point[i] * values[start + i];
      const p = 1 / (1 + Math.exp(-logOdds));
      const slope = weights[row] * (p - labels[row]);
      const curvature = weights[row] * p * (1 - p);
      loss += weights[row] * Math.log1p(Math.exp(labels[row] ? -logOdds : logOdds));
      gradient[intercept] += slope;
      lower[intercept * size + intercept] += curvature;
      for (let i = 0; i < width; i++) {
        const scaled = curvature * values[start + i];
        gradient[i] += slope * values[start + i];
        lower[intercept * size + i] += scaled;
        for (let j = 0; j <= i; j++) lower[i * size + j] += scaled * values[start + j];
      }
    }
  }
  const hessian = point.map((_, i) => point.map((_, j) => lower[Math.max(i, j) * size + Math.min(i, j)]));
  return { loss, gradient, hessian: new Matrix(hessian) };
}
