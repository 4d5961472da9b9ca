import type { CandidateKind } from '../../domain/kind.js';
import type { Contribution, Method } from '../../science/prediction/method.js';
import type { LinkTable } from '../graph/link-table.js';

/** A score for each of a list of entities, which is in order of id. */
export interface Scored {
  ids: readonly string[];
  scores: Float64Array;
}

/** One method on one set of links: the live ones, a run's, or those of a what-if request. */
export interface Scorer {
  kind: CandidateKind;
  method: Method;
  /** The links that count as known. */
  known: LinkTable;
  /** Every candidate that has a link. */
  ofDisease(disease: string): Promise<Scored>;
  /** Every disease that has a link; undefined for a candidate that has none. */
  ofCandidate(candidate: string): Promise<Scored | undefined>;
  /** In the order of `ofDisease`; undefined where the method has no such measure. */
  lifts(disease: string): Float64Array | undefined;
  /** The parts of a score, which add up to it. */
  explain(candidate: string, disease: string): Promise<Contribution[]>;
  /** The known links that carry it. For most methods these are its parts. */
  grounds(candidate: string, disease: string): Promise<Contribution[]>;
  /** For the cluster method: the genes and RNAs that two diseases share, each the middle of one path. */
  shared?(a: string, b: string): string[];
}

/** The position of an id in a sorted list, or -1. */
export function positionOf(ids: readonly string[], id: string): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id ? low : -1;
}
