import type { Adjacency } from '../../domain/adjacency.js';
import { shortlist } from '../algebra/select.js';

export interface Ranked {
  /** The position in `scores`, or that of a member. */
  index: number;
  score: number;
  /** One more than the number that score higher, so a tie shares its rank. */
  rank: number;
  /** The size of its tie, itself included. */
  ties: number;
}

/** Scores that agree to 12 decimals after division by the largest are tied: they get the same level. */
export function tieLevel(score: number, largest: number): number {
  return Math.round((score / (largest || 1)) * 1e12);
}

export function largestMagnitude(scores: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < scores.length; i++) if (Math.abs(scores[i]) > largest) largest = Math.abs(scores[i]);
  return largest;
}

export interface RankOptions {
  /** The positions in `scores` that take no part, such as a disease's known RNAs. */
  except?: readonly number[] | Int32Array;
  /** Only so many are sorted and returned, with the same ranks and ties. */
  first?: number;
  /** Where each score stands for a group: its members, which are then what is ranked. For a small `first`. */
  members?: Adjacency;
  /** Lower scores are left out. */
  least?: number;
}

interface Levelled {
  group: number;
  level: number;
}

function byLevel(a: Levelled, b: Levelled): number {
  return a.level === b.level ? 0 : a.level > b.level ? -1 : 1;
}

/** Best first, and by index within a tie. A score of NaN takes no part. */
export function rankScores(
  scores: ArrayLike<number>,
  { except = [], first = Infinity, members, least = -Number.MAX_VALUE }: RankOptions = {},
): Ranked[] {
  const { positions, largest } = shortlist(scores, except, first, least, 2e-12);
  const order: Levelled[] = [];
  for (const group of positions) order.push({ group, level: tieLevel(scores[group], largest) });
  order.sort(byLevel);

  const ranked: Ranked[] = [];
  for (let at = 0; at < order.length && ranked.length < first;) {
    const start = ranked.length;
    const { level } = order[at];
    let ties = 0;
    for (; at < order.length && order[at].level === level; at++) {
      const { group } = order[at];
      const from = members ? members.offsets[group] : group;
      const to = members ? members.offsets[group + 1] : group + 1;
      ties += to - from;
      for (let member = from; member < to; member++) {
        // The members of tied groups interleave, so each is moved up to its place.
        const index = members ? members.targets[member] : member;
        let place = ranked.length;
        for (; place > start && ranked[place - 1].index > index; place--) {
          if (place < first) ranked[place] = ranked[place - 1];
        }
        if (place >= first) break;
        ranked[place] = { index, score: scores[group], rank: start + 1, ties: 0 };
      }
    }
    for (let place = start; place < ranked.length; place++) ranked[place].ties = ties;
  }
  return ranked;
}
