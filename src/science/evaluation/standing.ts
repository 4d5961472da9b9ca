import { bisectLeft } from 'd3-array';

/** Where one held-out link stands among a set of negatives. */
export interface Standing {
  /** Its score, as a tie level. */
  level: number;
  above: number;
  tied: number;
  negatives: number;
}

/** Where one held-out link stands in each comparison that a metric makes. */
export interface Placement {
  /** Its position in `byRna.targets`. */
  link: number;
  disease: number;
  /** Links of one fold were held out together; leave-one-out counts as one fold. */
  fold: number;
  pooled: Standing;
  withinDisease: Standing;
  /** Among the RNAs of its disease that have its RNA's degree in training. */
  degreeMatched: Standing;
  /** Pooled among little-studied RNAs, if its RNA is one. */
  littleStudied?: Standing;
  /** Its place in the disease's list, which holds the fold's other links too. */
  rank: number;
  ties: number;
}

/** An RNA with at most this many links in training is little studied. */
export const LITTLE_STUDIED = 2;

/** The share of the negatives that it outranks, a tie counting a half; NaN if there are none. */
export function outranked({ above, tied, negatives }: Standing): number {
  return (negatives - above - tied / 2) / negatives;
}

/** Counts negatives into the gaps between a few known levels, so that they need be neither kept nor sorted. */
export class Tally {
  private readonly levels: Float64Array;
  /** Below the first level, at it, between it and the second, and so on. */
  private readonly counts: Float64Array;
  private summed = false;

  constructor(levels: Iterable<number>) {
    this.levels = Float64Array.from(new Set(levels)).sort();
    this.counts = new Float64Array(2 * this.levels.length + 1);
  }

  add(level: number): void {
    const { levels } = this;
    let [low, high] = [0, levels.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (levels[middle] < level) low = middle + 1;
      else high = middle;
    }
    this.counts[2 * low + Number(low < levels.length && levels[low] === level)]++;
  }

  /** For one of the known levels, once all negatives are in. */
  standing(level: number): Standing {
    const { counts } = this;
    if (!this.summed) for (let bin = 1; bin < counts.length; bin++) counts[bin] += counts[bin - 1];
    this.summed = true;
    const bin = 2 * bisectLeft(this.levels, level) + 1;
    const negatives = counts[counts.length - 1];
    return { level, above: negatives - counts[bin], tied: counts[bin] - counts[bin - 1], negatives };
  }
}

/** Where each of some scores stands among others. */
export function standingsAmong(positives: readonly number[], negatives: Iterable<number>): Standing[] {
  const tally = new Tally(positives);
  for (const level of negatives) tally.add(level);
  return positives.map((level) => tally.standing(level));
}
