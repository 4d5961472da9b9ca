import { fsum } from 'd3-array';
import { stackRows } from '../../domain/adjacency.js';
import type { WeightedAdjacency } from '../../domain/adjacency.js';
import { matrix, rowOf } from '../algebra/matrix.js';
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

const walks = new WeakMap<RnaNetwork, RnaWalk>();

/**
 * The random walk with restart on an RNA network, p = (1 − γ) L p + γ p₀, over every pair and with a zero
 * diagonal. In terms of p / strength the system is symmetric, and the members of a profile differ only by
 * their own restarts, so it is solved for one unknown a profile.
 */
export class RnaWalk {
  /** The summed similarity of a profile's member to all other RNAs. */
  private readonly strengths: Float64Array;
  /** The part of its own restart that an RNA keeps over the rest of its profile. */
  private readonly kept: Float64Array;
  /** What turns a profile's unknown into the probability of a member. */
  private readonly scales: Float64Array;
  private readonly restart: number;
  private readonly solve: (sources: WeightedAdjacency) => Matrix;

  /** The one walk on a network, which all methods and seeds share. */
  static of(network: RnaNetwork): RnaWalk {
    if (!walks.has(network)) walks.set(network, new RnaWalk(network));
    return walks.get(network)!;
  }

  private constructor(private readonly network: RnaNetwork) {
    const { sizes } = network.profiles;
    this.restart = network.training.restart ?? DEFAULT_RESTART;
    const totals = matrix(sizes.length, 1);
    network.similarities.operator(totals, matrix(sizes.length, 1, sizes));
    this.strengths = totals.values.map((total) => (total - 1 < NO_EDGE ? 0 : total - 1));
    const damping = 1 - this.restart;
    this.kept = this.strengths.map((strength) => (strength ? strength / (strength + damping) : 1));
    this.scales = this.strengths.map((strength, profile) => strength / sizes[profile]);
    const diagonal = this.strengths.map((strength, profile) => ((strength || 1) + damping) / sizes[profile]);
    this.solve = network.similarities.solver(diagonal, damping);
  }

  /** For each set of seeds, the probability of every RNA. It adds up to 1, or is all 0 without seeds. */
  scores(panel: readonly Seeds[]): Float64Array[] {
    const { profiles } = this.network;
    return this.profileScores(panel).map((shared, row) => {
      const scores = spreadToMembers(profiles, shared);
      const { rnas } = panel[row];
      this.restarts(panel[row]).forEach(
        (mass, at) => (scores[rnas[at]] += this.kept[profiles.of[rnas[at]]] * mass),
      );
      return scores;
    });
  }

  /** For each set of seeds, the probability of those members of each profile that are no seeds. */
  profileScores(panel: readonly Seeds[]): Float64Array[] {
    const sources = this.sources(panel);
    const solutions = this.solve(sources);
    return panel.map((_, row) => this.probabilities(rowOf(solutions, row), sources, row));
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

  /** A row for each set of seeds: the mean restart of each profile's members. */
  private sources(panel: readonly Seeds[]): WeightedAdjacency {
    const { sizes } = this.network.profiles;
    const sums = new Float64Array(sizes.length);
    const weights: number[] = [];
    const rows = panel.map((seeds) => this.addSources(seeds, sums, weights));
    const { offsets, targets } = stackRows(rows, sizes.length);
    return { rows: rows.length, columns: sizes.length, offsets, targets, weights: new Float64Array(weights) };
  }

  /** Gives the profiles that restart, and appends their weights. `sums` holds zeros before and after. */
  private addSources(seeds: Seeds, sums: Float64Array, weights: number[]): Int32Array {
    const { of, sizes } = this.network.profiles;
    const masses = this.restarts(seeds);
    const reached: number[] = [];
    for (let at = 0; at < masses.length; at++) {
      const profile = of[seeds.rnas[at]];
      if (masses[at] === 0 || this.strengths[profile] === 0) continue;
      if (sums[profile] === 0) reached.push(profile);
      sums[profile] += masses[at];
    }
    const profiles = new Int32Array(reached).sort();
    for (let at = 0; at < profiles.length; at++) {
      weights.push(sums[profiles[at]] / sizes[profiles[at]]);
      sums[profiles[at]] = 0;
    }
    return profiles;
  }

  /** From the unknowns of one row of sources, in place. Rounding may leave a value just below 0. */
  private probabilities(
    values: Float64Array,
    { offsets, targets, weights }: WeightedAdjacency,
    row: number,
  ): Float64Array {
    const { scales, kept } = this;
    for (let at = 0; at < values.length; at++) values[at] = values[at] > 0 ? values[at] * scales[at] : 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      values[targets[at]] = Math.max(0, values[targets[at]] - kept[targets[at]] * weights[at]);
    }
    return values;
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
