import { neighbours } from '../../domain/adjacency.js';
import { rowOf } from '../algebra/matrix.js';
import type { Training } from '../prediction/training.js';
import { BestMatches } from './best-matches.js';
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

const networks = new WeakMap<Training, RnaNetwork>();

/**
 * The lncRNA or miRNA similarity network of Hu et al. 2017: the mean, over the diseases of both RNAs, of
 * each one's best InfDisSim with a disease of the other. RNAs are indices into `training.rnas`. Memory
 * grows with profiles × diseases; nothing grows with the square of the RNAs.
 */
export class RnaNetwork {
  readonly profiles: Profiles;
  readonly bestMatches: BestMatches;
  private compiled?: ProfileSimilarities;

  /** The one network of a training set, which all its methods share. */
  static of(training: Training): RnaNetwork {
    if (!networks.has(training)) networks.set(training, new RnaNetwork(training));
    return networks.get(training)!;
  }

  private constructor(readonly training: Training) {
    this.profiles = groupProfiles(training.byRna);
    this.bestMatches = new BestMatches(this.profiles, training);
  }

  /** Whether a triangle between profiles may be kept: only where it is no larger than `bestMatches`. */
  get hasFewProfiles(): boolean {
    return this.profiles.sizes.length <= 2 * this.training.diseases.length;
  }

  /** The similarities between profiles, whose diagonal is 1. */
  get similarities(): ProfileSimilarities {
    return (this.compiled ??= (this.hasFewProfiles ? tabulatedSimilarities : factoredSimilarities)(
      this.bestMatches,
    ));
  }

  similarity(a: number, b: number): number {
    return this.bestMatches.similarity(this.profiles.of[a], this.profiles.of[b]);
  }

  /** The similarity of one RNA to every RNA, itself included. */
  row(rna: number): Float64Array {
    const { of, sizes } = this.profiles;
    return this.bestMatches.withRows(of[rna], 1, sizes.length, (block) =>
      spreadToMembers(this.profiles, block.values),
    );
  }

  /** The disease pairs that carry a similarity, largest share first. The shares add up to it. */
  explain(a: number, b: number): DiseaseMatch[] {
    const { byRna, space } = this.training;
    const both = [...new Set([...neighbours(byRna, a), ...neighbours(byRna, b)])];
    const diseases = both.map((disease) => this.training.diseases[disease]);
    const resemblance = resemblanceTable(space, diseases);
    const [left, right] = [a, b].map((rna) => neighbours(byRna, rna).map((disease) => both.indexOf(disease)));
    const pairs = [
      ...Array.from(left, (s) => [s, bestMatch(rowOf(resemblance, s), right, s)]),
      ...Array.from(right, (t) => [bestMatch(rowOf(resemblance, t), left, t), t]),
    ];
    const matches = new Map<number, DiseaseMatch>();
    for (const [s, t] of pairs) {
      const cell = s * diseases.length + t;
      const similarity = resemblance.values[cell];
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
