import { adjacency, degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/**
 * The distinct disease sets of the RNAs, smallest first. RNAs with one profile are interchangeable, and most
 * lncRNAs share theirs, so all the heavy work is done a profile at a time.
 */
export interface Profiles {
  /** Each RNA's profile. */
  of: Int32Array;
  diseases: Adjacency;
  members: Adjacency;
  /** The number of members, and the number of diseases, of each. */
  sizes: Float64Array;
  degrees: Float64Array;
}

export function groupProfiles(byRna: Adjacency): Profiles {
  const { offsets, targets } = byRna;
  const compare = (a: number, b: number): number => {
    let difference = degree(byRna, a) - degree(byRna, b);
    for (let at = 0; difference === 0 && at < degree(byRna, a); at++) {
      difference = targets[offsets[a] + at] - targets[offsets[b] + at];
    }
    return difference;
  };
  const rnas = Array.from({ length: byRna.rows }, (_, rna) => rna);
  const of = new Int32Array(byRna.rows);
  const examples: number[] = [];
  for (const rna of rnas.toSorted(compare)) {
    if (examples.length === 0 || compare(examples.at(-1)!, rna) !== 0) examples.push(rna);
    of[rna] = examples.length - 1;
  }
  const starts = new Int32Array(examples.length + 1);
  examples.forEach((rna, profile) => (starts[profile + 1] = starts[profile] + degree(byRna, rna)));
  const sets = new Int32Array(starts[examples.length]);
  examples.forEach((rna, profile) => sets.set(neighbours(byRna, rna), starts[profile]));
  const members = transpose(adjacency(byRna.rows, examples.length, rnas, of));
  return {
    of,
    diseases: { rows: examples.length, columns: byRna.columns, offsets: starts, targets: sets },
    members,
    sizes: Float64Array.from(examples, (_, profile) => degree(members, profile)),
    degrees: Float64Array.from(examples, (rna) => degree(byRna, rna)),
  };
}

/** A value for every RNA, from one for every profile. */
export function spreadToMembers({ of }: Profiles, values: Float64Array): Float64Array {
  const spread = new Float64Array(of.length);
  for (let rna = 0; rna < of.length; rna++) spread[rna] = values[of[rna]];
  return spread;
}
