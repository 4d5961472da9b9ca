import { degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/** The items that resemble one item, and how much. */
export interface Matches {
  targets: Int32Array;
  weights: Float64Array;
}

/** Combines each direction's sum of best matches with the sizes of the two sets. */
type Combine = (forward: number, backward: number, sizeOfS: number, sizeOfT: number) => number;

/**
 * Compares sets by matching each item with its best counterpart in the other set, as FunSim does with genes and
 * PSB with processes. The items' similarity is symmetric and sparse; a match counts times its target's `worth`.
 */
export class BestMatches {
  private readonly setsOf: Adjacency;
  /** By item: the best match so far for an item of the other set, and -1 for any other item. */
  private readonly best: Float64Array;

  constructor(
    private readonly sets: Adjacency,
    private readonly matchesOf: (item: number) => Matches,
    private readonly combine: Combine,
    private readonly worth = new Float64Array(sets.columns).fill(1),
  ) {
    this.setsOf = transpose(sets);
    this.best = new Float64Array(sets.columns).fill(-1);
  }

  pair(s: number, t: number): number {
    const { best, worth, sets } = this;
    if (degree(sets, s) > degree(sets, t)) return this.pair(t, s);
    const others = neighbours(sets, t);
    for (const other of others) best[other] = 0;
    let [forward, backward] = [0, 0];
    for (const item of neighbours(sets, s)) {
      const { targets, weights } = this.matchesOf(item);
      let most = 0;
      for (let at = 0; at < targets.length; at++) {
        const other = targets[at];
        if (best[other] < 0) continue;
        most = Math.max(most, weights[at] * worth[other]);
        best[other] = Math.max(best[other], weights[at] * worth[item]);
      }
      forward += most;
    }
    for (const other of others) {
      backward += best[other];
      best[other] = -1;
    }
    return this.combine(forward, backward, degree(sets, s), others.length);
  }

  row(s: number): Float64Array {
    const { worth, sets } = this;
    const { offsets, targets: holders } = this.setsOf;
    const [forward, most] = [new Float64Array(sets.rows), new Float64Array(sets.rows)];
    const best = new Float64Array(sets.columns);
    for (const item of neighbours(sets, s)) {
      const { targets, weights } = this.matchesOf(item);
      for (let at = 0; at < targets.length; at++) {
        const other = targets[at];
        best[other] = Math.max(best[other], weights[at] * worth[item]);
        const value = weights[at] * worth[other];
        for (let i = offsets[other], end = offsets[other + 1]; i < end; i++) {
          if (value > most[holders[i]]) most[holders[i]] = value;
        }
      }
      for (let t = 0; t < most.length; t++) forward[t] += most[t];
      most.fill(0);
    }
    return forward.map((sum, t) => {
      let backward = 0;
      for (let at = sets.offsets[t]; at < sets.offsets[t + 1]; at++) backward += best[sets.targets[at]];
      return this.combine(sum, backward, degree(sets, s), degree(sets, t));
    });
  }
}
