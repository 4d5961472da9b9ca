import type { FlowSystem } from './flow-system.js';
import { profileProducts } from './profile-products.js';
import type { Profile } from './profile.js';

/** The cosines of one unit weight vector, which is in the order of the genes, with each set of the profiles. */
export function vectorCosines(
  { rowOf }: FlowSystem,
  weights: Float32Array,
  profiles: readonly Profile[],
): number[] {
  const vector = { offsets: Int32Array.of(0, weights.length), targets: rowOf, weights };
  return profileProducts([vector], profiles, 1).flatMap((line, at) =>
    Array.from(line.subarray(0, profiles[at].heavy.offsets.length - 1), (cosine) => Math.min(1, cosine)),
  );
}
