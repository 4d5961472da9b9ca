import { sharedArray } from '../../domain/shared-array.js';
import type { FlowSystem } from './flow-system.js';
import { Kernel, LANES } from './kernel.js';
import type { SparseRows } from './kernel.js';
import { PanelSolver } from './panel-solver.js';

/**
 * The unit weight vectors of up to 16 gene sets. Squaring leaves nearly all of a vector's length on a few
 * heavy genes, so a cosine needs only the products in which at least one factor is heavy.
 */
export interface Profile {
  /** The heavy weights of each set, in full precision. */
  heavy: SparseRows;
  /** All the weights as a panel, in 16 bits each. */
  packed: Uint16Array<ArrayBuffer>;
}

/** Gives its memory back to the system at once. Left to the allocator, gigabytes would stay with the process. */
export function discard({ packed }: Profile): void {
  packed.buffer.resize(0);
}

/** The most that the squares of a set's light weights add up to; by Cauchy-Schwarz, the most a cosine loses. */
const LIGHT_MASS = 4e-8;
/** That bound alone would leave cosines far below 1e-7 too rough to rank by. */
const LEAST_HEAVY = 256;
const LOWEST_EXPONENT = -44;
const EXPONENT_STEPS = [16, 8, 4, 2, 1, 0.5, 0.25];

export function solveProfiles(system: FlowSystem, sets: readonly Int32Array[]): Profile[] {
  return Kernel.use((kernel) => {
    const solver = new PanelSolver(kernel, system);
    const profiles: Profile[] = [];
    for (let first = 0; first < sets.length; first += LANES) {
      const panelSets = sets.slice(first, first + LANES);
      solver.solve(panelSets);
      profiles.push(Kernel.use(() => split(kernel, solver, panelSets.length)));
    }
    return profiles;
  });
}

function split(kernel: Kernel, { rows, panel }: PanelSolver, sets: number): Profile {
  const { thresholds, counts } = chooseThresholds(kernel, rows, panel);
  const offsets = new Int32Array(LANES + 1);
  counts.forEach((count, lane) => (offsets[lane + 1] = offsets[lane] + count));
  const size = offsets[LANES];
  const [targets, weights, packed] = [size, size, (rows * LANES) / 2].map((count) => kernel.reserve(count));
  kernel.call.split(rows, panel, kernel.copy(thresholds), kernel.copy(offsets), targets, weights, packed);
  const heavy = {
    offsets: offsets.slice(0, sets + 1),
    targets: sharedArray(Int32Array, size),
    weights: sharedArray(Float32Array, size),
  };
  heavy.targets.set(kernel.integers(targets, size));
  heavy.weights.set(kernel.floats(weights, size));
  const bytes = Uint16Array.BYTES_PER_ELEMENT * rows * LANES;
  const copy = new Uint16Array(new ArrayBuffer(bytes, { maxByteLength: bytes }));
  copy.set(kernel.shorts(packed, rows * LANES));
  return { heavy, packed: copy };
}

/** Bisects for each lane's highest threshold that keeps enough, and counts the weights that reach it. */
function chooseThresholds(
  kernel: Kernel,
  rows: number,
  panel: number,
): { thresholds: Float32Array; counts: Int32Array } {
  const addresses = [0, 1, 2].map(() => kernel.reserve(LANES));
  const [tried, masses] = addresses.map((address) => kernel.floats(address, LANES));
  const counts = kernel.integers(addresses[2], LANES);
  const thresholds = new Float32Array(LANES).fill(2 ** LOWEST_EXPONENT);
  for (const step of EXPONENT_STEPS) {
    tried.set(thresholds.map((threshold) => threshold * 2 ** step));
    kernel.call.tally(rows, panel, ...addresses);
    for (let lane = 0; lane < LANES; lane++) {
      if (masses[lane] <= LIGHT_MASS && counts[lane] >= LEAST_HEAVY) thresholds[lane] = tried[lane];
    }
  }
  tried.set(thresholds);
  kernel.call.tally(rows, panel, ...addresses);
  return { thresholds, counts: counts.slice() };
}
