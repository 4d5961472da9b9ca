import { degree } from '../../domain/adjacency.js';
import { matrix, rowOf } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import { scoreDiseases } from '../prediction/batches.js';
import type { Method } from '../prediction/method.js';
import { train } from '../prediction/methods.js';
import type { Training } from '../prediction/training.js';
import { withoutLinks } from './without-links.js';

export interface BlindScores {
  /** A row for each disease asked for, and a column for each RNA of the whole set. */
  scores: Matrix;
  /** Each RNA's degree in training. */
  degrees: Int32Array;
}

/**
 * The one place where an evaluation fits a method: on what remains without the held-out links. The method
 * never sees them, nor the names that only they hold. An RNA that it has not seen gets its lowest score, or 0.
 */
export function blindScores(
  method: Method,
  whole: Training,
  heldOut: readonly number[],
  diseases: readonly string[] = whole.diseases,
): BlindScores {
  const training = withoutLinks(whole, heldOut);
  const positions = new Int32Array(training.rnas.length);
  const degrees = new Int32Array(whole.rnas.length);
  for (let rna = 0, at = 0; rna < positions.length; rna++, at++) {
    while (whole.rnas[at] !== training.rnas[rna]) at++;
    positions[rna] = at;
    degrees[at] = degree(training.byRna, rna);
  }
  const scores = matrix(diseases.length, whole.rnas.length);
  let [row, lowest] = [0, 0];
  for (const column of scoreDiseases(train(method, training), diseases)) {
    const out = rowOf(scores, row++);
    for (let rna = 0; rna < column.length; rna++)
      lowest = Math.min(lowest, (out[positions[rna]] = column[rna]));
  }
  degrees.forEach((links, rna) => {
    if (links === 0)
      for (row = 0; row < scores.rows; row++) scores.values[row * scores.stride + rna] = lowest;
  });
  return { scores, degrees };
}
