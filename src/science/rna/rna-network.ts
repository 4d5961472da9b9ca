import { neighbours } from '../../domain/adjacency.js';
import { columnOf, matrix, rowOf } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { Operator } from '../algebra/solve-damped.js';
import type { Training } from '../prediction/training.js';
import { resemblanceTable } from './disease-resemblance.js';
import { groupProfiles, spreadToMembers } from './profiles.js';
import type { Profiles } from './profiles.js';
import { similarityOperator } from './similarity-operator.js';

/** A disease of each RNA, one the best match of the other, with its part of the RNAs' similarity. */
export interface DiseaseMatch {
  a: string;
  b: string;
  similarity: number;
  share: number;
}

const networks = new WeakMap<Training, RnaNetwork>();

/**
 * The lncRNA or miRNA similarity network of Hu et al. 2017: the mean, over the diseases of both RNAs, of
 * each one's best InfDisSim with a disease of the other. RNAs are indices into `training.rnas`. Memory
 * grows with profiles × diseases; the similarities themselves are computed when asked for.
 */
export class RnaNetwork {
  readonly profiles: Profiles;
  /** Diseases × diseases. */
  readonly resemblance: Matrix;
  /** Diseases × profiles: how much a disease resembles its best match in a profile. */
  readonly bestMatches: Matrix;
  private compiled?: Operator;

  /** The one network of a training set, which all its methods share. */
  static of(training: Training): RnaNetwork {
    if (!networks.has(training)) networks.set(training, new RnaNetwork(training));
    return networks.get(training)!;
  }

  private constructor(readonly training: Training) {
    this.profiles = groupProfiles(training.byRna);
    this.resemblance = resemblanceTable(training.space, training.diseases);
    this.bestMatches = matrix(training.diseases.length, this.profiles.sizes.length);
    for (let disease = 0; disease < training.diseases.length; disease++) {
      this.matchProfiles(rowOf(this.resemblance, disease), rowOf(this.bestMatches, disease));
    }
  }

  /** Multiplies by the similarities between profiles, whose diagonal is 1. */
  get operator(): Operator {
    return (this.compiled ??= similarityOperator(this));
  }

  similarity(a: number, b: number): number {
    const { of, diseases, degrees } = this.profiles;
    const { values, stride } = this.bestMatches;
    const matched = (from: number, to: number): number =>
      neighbours(diseases, from).reduce((sum, disease) => sum + values[disease * stride + to], 0);
    return (matched(of[a], of[b]) + matched(of[b], of[a])) / (degrees[of[a]] + degrees[of[b]]);
  }

  /** The similarity of one RNA to every RNA, itself included. */
  row(rna: number): Float64Array {
    return spreadToMembers(this.profiles, this.profileRow(this.profiles.of[rna]));
  }

  /** The same between profiles. */
  profileRow(
    profile: number,
    row: Float64Array = new Float64Array(this.profiles.sizes.length),
  ): Float64Array {
    const { diseases, degrees } = this.profiles;
    const { offsets, targets } = diseases;
    row.fill(0);
    for (const disease of neighbours(diseases, profile)) {
      const matches = rowOf(this.bestMatches, disease);
      for (let other = 0; other < row.length; other++) row[other] += matches[other];
    }
    const own = columnOf(this.bestMatches, profile);
    for (let other = 0, at = 0; other < row.length; other++) {
      let matched = 0;
      for (const end = offsets[other + 1]; at < end; at++) matched += own[targets[at]];
      row[other] = (row[other] + matched) / (degrees[profile] + degrees[other]);
    }
    return row;
  }

  /** For every profile, the largest of a value that each disease has. */
  matchProfiles(
    values: Float64Array,
    best: Float64Array = new Float64Array(this.profiles.sizes.length),
  ): Float64Array {
    const { offsets, targets } = this.profiles.diseases;
    for (let profile = 0, at = 0; profile < best.length; profile++) {
      let largest = 0;
      for (const end = offsets[profile + 1]; at < end; at++) largest = Math.max(largest, values[targets[at]]);
      best[profile] = largest;
    }
    return best;
  }

  /** The disease pairs that carry a similarity, largest share first. The shares add up to it. */
  explain(a: number, b: number): DiseaseMatch[] {
    const { byRna, diseases } = this.training;
    const [left, right] = [neighbours(byRna, a), neighbours(byRna, b)];
    const pairs = [
      ...Array.from(left, (s) => [s, bestMatch(rowOf(this.resemblance, s), right, s)]),
      ...Array.from(right, (t) => [bestMatch(rowOf(this.resemblance, t), left, t), t]),
    ];
    const matches = new Map<number, DiseaseMatch>();
    for (const [s, t] of pairs) {
      const cell = s * diseases.length + t;
      const similarity = this.resemblance.values[cell];
      const share = (matches.get(cell)?.share ?? 0) + similarity / pairs.length;
      if (similarity > 0) matches.set(cell, { a: diseases[s], b: diseases[t], similarity, share });
    }
    return [...matches.values()].sort((x, y) => y.share - x.share);
  }
}

/** The candidate with the largest value; `preferred` wins a tie. */
export function bestMatch(values: Float64Array, candidates: Int32Array, preferred: number): number {
  if (candidates.includes(preferred)) return preferred;
  return candidates.reduce((best, next) => (values[next] > values[best] ? next : best));
}
