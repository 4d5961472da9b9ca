import { kthLargest } from '../algebra/kth-largest.js';

export interface Ranked {
  /** The position in `scores`. */
  index: number;
  score: number;
  /** One more than the number that score higher, so a tie shares its rank. */
  rank: number;
  /** The size of its tie, itself included. */
  ties: number;
}

/** Scores that agree to 12 decimals after division by the largest are tied: they get the same level. */
export function tieLevel(score: number, largest: number): number {
  return Math.round((score / (largest || 1)) * 1e12);
}

export function largestMagnitude(scores: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < scores.length; i++) if (Math.abs(scores[i]) > largest) largest = Math.abs(scores[i]);
  return largest;
}

/**
 * Best first, and by index within a tie. The indices in `except`, such as a disease's known RNAs, take no
 * part. With `first`, only that many are sorted and returned, with the same ranks and ties.
 */
export function rankScores(
  scores: ArrayLike<number>,
  { except = [], first = Infinity }: { except?: readonly number[] | Int32Array; first?: number } = {},
): Ranked[] {
  const levels = new Float64Array(scores);
  for (const index of except) levels[index] = 0;
  const largest = largestMagnitude(levels);
  for (const index of except) levels[index] = -Infinity;
  const lowest = Math.max(kthLargest(levels, first) - 2e-12 * largest, -Number.MAX_VALUE);
  const order: number[] = [];
  for (let index = 0; index < levels.length; index++) {
    if (levels[index] < lowest) continue;
    levels[index] = tieLevel(levels[index], largest);
    order.push(index);
  }
  order.sort((a, b) => levels[b] - levels[a] || a - b);

  const ranked: Ranked[] = [];
  for (let start = 0, end = 0; start < Math.min(order.length, first); start = end) {
    while (end < order.length && levels[order[end]] === levels[order[start]]) end++;
    for (const index of order.slice(start, Math.min(end, first))) {
      ranked.push({ index, score: scores[index], rank: start + 1, ties: end - start });
    }
  }
  return ranked;
}
