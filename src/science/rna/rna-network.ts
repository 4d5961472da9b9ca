import { neighbours } from '../../domain/adjacency.js';
import { columnRange, matrix, rowOf, transposed } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import { addSparseProduct, maxProduct } from '../algebra/sparse-product.js';
import type { Training } from '../prediction/training.js';
import { resemblanceTable } from './disease-resemblance.js';
import { groupProfiles, spreadToMembers } from './profiles.js';
import type { Profiles } from './profiles.js';
import { factoredSimilarities } from './factored-similarities.js';
import type { ProfileSimilarities } from './profile-similarities.js';
import { tabulatedSimilarities } from './tabulated-similarities.js';

/** A disease of each RNA, one the best match of the other, with its part of the RNAs' similarity. */
export interface DiseaseMatch {
  a: string;
  b: string;
  similarity: number;
  share: number;
}

type Range = readonly [from: number, to: number];

const networks = new WeakMap<Training, RnaNetwork>();

/**
 * The lncRNA or miRNA similarity network of Hu et al. 2017: the mean, over the diseases of both RNAs, of
 * each one's best InfDisSim with a disease of the other. RNAs are indices into `training.rnas`. Memory
 * grows with profiles × diseases; nothing grows with the square of the RNAs.
 */
export class RnaNetwork {
  readonly profiles: Profiles;
  /** Diseases × diseases. */
  readonly resemblance: Matrix;
  /** Diseases × profiles: how much a disease resembles its best match in a profile. */
  readonly bestMatches: Matrix;
  private compiled?: ProfileSimilarities;

  /** The one network of a training set, which all its methods share. */
  static of(training: Training): RnaNetwork {
    if (!networks.has(training)) networks.set(training, new RnaNetwork(training));
    return networks.get(training)!;
  }

  private constructor(readonly training: Training) {
    this.profiles = groupProfiles(training.byRna);
    this.resemblance = resemblanceTable(training.space, training.diseases);
    this.bestMatches = transposed(maxProduct(this.profiles.diseases, this.resemblance));
  }

  /** Whether a triangle between profiles may be kept: only where it is no larger than `bestMatches`. */
  get hasFewProfiles(): boolean {
    return this.bestMatches.columns <= 2 * this.bestMatches.rows;
  }

  /** The similarities between profiles, whose diagonal is 1. */
  get similarities(): ProfileSimilarities {
    return (this.compiled ??= this.hasFewProfiles ? tabulatedSimilarities(this) : factoredSimilarities(this));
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
    const { of, sizes } = this.profiles;
    return spreadToMembers(this.profiles, this.block([of[rna], of[rna] + 1], [0, sizes.length]).values);
  }

  /** The similarities between two ranges of profiles. */
  block([top, bottom]: Range, [left, right]: Range): Matrix {
    const { diseases, degrees } = this.profiles;
    const [block, mirror] = [matrix(bottom - top, right - left), matrix(right - left, bottom - top)];
    addSparseProduct(block, diseases, columnRange(this.bestMatches, left, right), top);
    addSparseProduct(mirror, diseases, columnRange(this.bestMatches, top, bottom), left);
    const [values, others] = [block.values, transposed(mirror).values];
    for (let row = top, at = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, at++) {
        values[at] = (values[at] + others[at]) / (degrees[row] + degrees[column]);
      }
    }
    return block;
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
