import { neighbours, weightedAdjacency } from '../../domain/adjacency.js';
import type { Adjacency, WeightedAdjacency } from '../../domain/adjacency.js';

/**
 * Each term's ancestors, itself included, weighted by the fewest is_a steps up to them.
 * A cycle in a user's ontology does no harm.
 */
export function ancestry(parents: Adjacency): WeightedAdjacency {
  const terms: number[] = [];
  const ancestors: number[] = [];
  const steps: number[] = [];
  const seenFrom = new Int32Array(parents.rows).fill(-1);
  const visit = (term: number, ancestor: number, distance: number): void => {
    if (seenFrom[ancestor] === term) return;
    seenFrom[ancestor] = term;
    terms.push(term);
    ancestors.push(ancestor);
    steps.push(distance);
  };
  for (let term = 0, at = 0; term < parents.rows; term++) {
    for (visit(term, term, 0); at < ancestors.length; at++) {
      for (const parent of neighbours(parents, ancestors[at])) visit(term, parent, steps[at] + 1);
    }
  }
  return weightedAdjacency(parents.rows, parents.rows, terms, ancestors, steps);
}
