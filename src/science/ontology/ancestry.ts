import { adjacency, neighbours } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/** Each term's ancestors, itself included. A cycle in a user's ontology does no harm. */
export function ancestry(parents: Adjacency): Adjacency {
  const terms: number[] = [];
  const ancestors: number[] = [];
  const seenFrom = new Int32Array(parents.rows).fill(-1);
  for (let term = 0; term < parents.rows; term++) {
    seenFrom[term] = term;
    for (let at = ancestors.push(term) - 1; at < ancestors.length; at++) {
      terms.push(term);
      for (const parent of neighbours(parents, ancestors[at])) {
        if (seenFrom[parent] !== term) ancestors.push(parent);
        seenFrom[parent] = term;
      }
    }
  }
  return adjacency(parents.rows, parents.rows, terms, ancestors);
}
