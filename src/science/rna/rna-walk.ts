import { fsum } from 'd3-array';
import { matrix, rowOf, transposed } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import { spreadToMembers } from './profiles.js';
import type { RnaNetwork } from './rna-network.js';

/** Where a walker restarts: distinct RNAs, with weights in any unit, or equal ones if there are none. */
export interface Seeds {
  rnas: ArrayLike<number>;
  weights?: ArrayLike<number>;
}

export const DEFAULT_RESTART = 0.7;

/** Below this an RNA's summed similarity is rounding error, and it has no edge. */
const NO_EDGE = 1e-13;

/**
 * The random walk with restart on an RNA network, p = (1 − γ) L p + γ p₀, over every pair and with a zero
 * diagonal. In terms of p / strength the system is symmetric, and the members of a profile differ only by
 * their own restarts, so it is solved for one unknown a profile.
 */
export class RnaWalk {
  /** The summed similarity of a profile's member to all other RNAs. */
  private readonly strengths: Float64Array;
  private readonly solve: (sources: Matrix) => Matrix;

  constructor(
    private readonly network: RnaNetwork,
    private readonly restart = DEFAULT_RESTART,
  ) {
    const { sizes } = network.profiles;
    const totals = matrix(sizes.length, 1);
    network.similarities.operator(totals, matrix(sizes.length, 1, sizes));
    this.strengths = totals.values.map((total) => (total - 1 < NO_EDGE ? 0 : total - 1));
    const damping = 1 - restart;
    const diagonal = this.strengths.map((strength, profile) => ((strength || 1) + damping) / sizes[profile]);
    this.solve = network.similarities.solver(diagonal, damping);
  }

  /** For each set of seeds, the probability of every RNA. It adds up to 1, or is all 0 without seeds. */
  scores(panel: readonly Seeds[]): Float64Array[] {
    const { profiles } = this.network;
    const { of, sizes } = profiles;
    const restarts = panel.map((seeds) => this.restarts(seeds));
    const sources = matrix(sizes.length, panel.length);
    panel.forEach(({ rnas }, column) => {
      for (let at = 0; at < rnas.length; at++) {
        const profile = of[rnas[at]];
        if (this.strengths[profile] === 0) continue;
        sources.values[profile * panel.length + column] += restarts[column][at] / sizes[profile];
      }
    });
    const solutions = transposed(this.solve({ ...sources, values: sources.values.slice() }));

    // The part of its own restart that an RNA keeps over the rest of its profile.
    const kept = this.strengths.map((strength) => (strength ? strength / (strength + 1 - this.restart) : 1));
    return panel.map(({ rnas }, column) => {
      const shared = rowOf(solutions, column);
      for (let profile = 0; profile < shared.length; profile++) {
        const own = kept[profile] * sources.values[profile * panel.length + column];
        shared[profile] = Math.max(0, (this.strengths[profile] * shared[profile]) / sizes[profile] - own);
      }
      const scores = spreadToMembers(profiles, shared);
      for (let at = 0; at < rnas.length; at++) scores[rnas[at]] += kept[of[rnas[at]]] * restarts[column][at];
      return scores;
    });
  }

  /**
   * For each of `rnas`, every seed's share of its score, in the order of the seeds. The network is
   * symmetric, so one walk from the RNA says how much of each seed's walk arrives at it.
   */
  shares(rnas: readonly number[], seeds: Seeds): Float64Array[] {
    const [scores, ...walks] = this.scores([seeds, ...rnas.map((rna) => ({ rnas: [rna] }))]);
    return rnas.map((rna, at) => {
      const shares = this.arrivals(rna, walks[at], seeds);
      // Both walks are exact only to a tolerance; this takes up the difference, so that the sum is exact.
      const scale = scores[rna] / (fsum(shares) || 1);
      return shares.map((share) => share * scale);
    });
  }

  /** One RNA's score under each set of seeds, from a single walk. */
  scoresOf(rna: number, seedSets: Iterable<Seeds>): Float64Array {
    const [walk] = this.scores([{ rnas: [rna] }]);
    const scores: number[] = [];
    for (const seeds of seedSets) scores.push(fsum(this.arrivals(rna, walk, seeds)));
    return Float64Array.from(scores);
  }

  private arrivals(rna: number, walkFromRna: Float64Array, seeds: Seeds): Float64Array {
    const { of } = this.network.profiles;
    const strength = this.strengths[of[rna]];
    return this.restarts(seeds).map((mass, at) => {
      const seed = seeds.rnas[at];
      if (strength === 0) return seed === rna ? mass : 0;
      return ((mass / this.restart) * walkFromRna[seed] * strength) / (this.strengths[of[seed]] || Infinity);
    });
  }

  /** The mass that restarts at each seed in one step. A walker with no edge always restarts. */
  private restarts({ rnas, weights }: Seeds): Float64Array {
    const masses = weights ? new Float64Array(weights) : new Float64Array(rnas.length).fill(1);
    let total = 0;
    for (let at = 0; at < masses.length; at++) {
      total += masses[at] * (this.strengths[this.network.profiles.of[rnas[at]]] ? 1 : this.restart);
    }
    for (let at = 0; at < masses.length; at++) masses[at] *= this.restart / (total || 1);
    return masses;
  }
}
