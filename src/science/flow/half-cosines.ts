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
  halves.forEach((half, panel) => {
    const sets = half.length / LANES;
    const first = firstSet + panel * LANES;
    const end = Math.min(first + LANES, sets);
    for (let t = first; t < end; t++) {
      for (let s = 0, cell = rowStart(t); s < t; s++, cell++) {
        cosines[cell] = Math.min(1, cosines[cell] + half[s * LANES + t - first]);
      }
    }
    for (let s = first + 1; s < sets; s++) {
      for (let t = first, cell = rowStart(s) + first; t < end && t < s; t++, cell++) {
        cosines[cell] = Math.min(1, cosines[cell] + half[s * LANES + t - first]);
      }
    }
  });
}
