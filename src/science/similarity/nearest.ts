import { kthLargest } from '../algebra/select.js';
import type { Similarity } from './measure.js';

export interface Neighbour {
  disease: number;
  value: number;
}

/** The n other diseases most similar to s, best first; equal values are in order of id. */
export function nearest(similarity: Similarity, s: number, n: number): Neighbour[] {
  const row = similarity.row(s);
  for (let t = 0; t < row.length; t++) if (t === s || Number.isNaN(row[t])) row[t] = -Infinity;
  const least = Math.max(kthLargest(row, n), -Number.MAX_VALUE);
  const better: Neighbour[] = [];
  const tied: Neighbour[] = [];
  for (let disease = 0; disease < row.length; disease++) {
    const value = row[disease];
    if (value > least) better.push({ disease, value });
    else if (value === least && tied.length < n) tied.push({ disease, value });
  }
  return [...better.sort((a, b) => b.value - a.value), ...tied].slice(0, n);
}
