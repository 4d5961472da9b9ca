import { Kernel, LANES } from './kernel.js';
import type { SparseRows } from './kernel.js';
import type { Profile } from './profile.js';

/**
 * For each profile, the dot products of every row of `matrices` with its vectors: a line of LANES a row.
 * The vectors' heavy weights are multiplied by `heavyShare`.
 */
export function profileProducts(
  matrices: readonly SparseRows[],
  profiles: readonly Profile[],
  heavyShare: number,
): Float32Array[] {
  const rows = matrices.reduce((sum, { offsets }) => sum + offsets.length - 1, 0);
  return Kernel.use((kernel) => {
    const copies = matrices.map((matrix) => kernel.copyRows(matrix));
    const products = kernel.reserve(rows * LANES);
    return profiles.map((profile) =>
      Kernel.use(() => {
        const panel = unpack(kernel, profile, heavyShare);
        let out = products;
        for (const copy of copies) {
          kernel.call.multiply(...copy, panel, out);
          out += 4 * LANES * copy[0];
        }
        return kernel.floats(products, rows * LANES).slice();
      }),
    );
  });
}

function unpack(kernel: Kernel, { heavy, packed }: Profile, heavyShare: number): number {
  const panel = kernel.reserve(packed.length);
  Kernel.use(() => kernel.call.unpack(packed.length / LANES, kernel.copy(packed), panel));
  const values = kernel.floats(panel, packed.length);
  const { offsets, targets, weights } = heavy;
  for (let lane = 0; lane + 1 < offsets.length; lane++) {
    for (let at = offsets[lane]; at < offsets[lane + 1]; at++) {
      values[targets[at] * LANES + lane] = heavyShare * weights[at];
    }
  }
  return panel;
}
