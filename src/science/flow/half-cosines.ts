import { rowStart } from './flow-table.js';
import { LANES } from './kernel.js';
import type { SparseRows } from './kernel.js';
import { profileProducts } from './profile-products.js';
import type { Profile } from './profile.js';

/**
 * half(s, t) = heavy(s) · (light(t) + heavy(t) / 2), for every set s and each t of these profiles.
 * half(s, t) + half(t, s) is the cosine without light(s) · light(t).
 */
export function halfCosines(heavy: readonly SparseRows[], profiles: readonly Profile[]): Float32Array[] {
  return profileProducts(heavy, profiles, 0.5);
}

/** Adds the halves of the sets from `firstSet` on. Each cell gets two terms, so their order does not matter. */
export function addHalfCosines(
  cosines: Float32Array,
  firstSet: number,
  halves: readonly Float32Array[],
): void {
  halves.forEach((half, panel) => addPanel(cosines, firstSet + panel * LANES, half));
}

function addPanel(cosines: Float32Array, first: number, half: Float32Array): void {
  const sets = half.length / LANES;
  const end = Math.min(first + LANES, sets);
  // A line of `half` at a time, as it lies in memory. Each set of the panel has a row of the triangle.
  const starts = Int32Array.from({ length: end - first }, (_, lane) => rowStart(first + lane));
  for (let s = 0; s < sets; s++) {
    const own = rowStart(s);
    for (let t = first; t < end; t++) {
      if (t === s) continue;
      const cell = t < s ? own + t : starts[t - first] + s;
      const sum = cosines[cell] + half[s * LANES + t - first];
      cosines[cell] = sum < 1 ? sum : 1;
    }
  }
}
