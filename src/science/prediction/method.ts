import type { Training } from './training.js';

/** A named part of a score. */
export interface Contribution {
  /** What carries it: a known RNA of the disease, another disease, or a named ingredient of the method. */
  via: 'RNA' | 'DISEASE' | 'INGREDIENT';
  /** The id of that RNA or disease, or the ingredient's name. */
  name: string;
  value: number;
}

/** A method fitted to one training set. RNAs are indices into `training.rnas`; diseases are ids. */
export interface Model {
  /** A score for every RNA. The disease may be one with no link in training. */
  scoreDisease(disease: string): Float64Array;
  /** The parts of one score, largest first. They add up to it. */
  explain(rna: number, disease: string): Contribution[];
  /** The same for several at once, where that is quicker. Callers use the functions of `batches.ts`. */
  scorePanel?(diseases: readonly string[]): Float64Array[];
  explainPanel?(rnas: readonly number[], disease: string): Contribution[][];
  /** Every score that removing one link changes, where that is known without fitting again. */
  withoutLink?(rna: number, disease: number): ScoreChanges;
}

/** A cell is `disease * rnas.length + rna`, with the disease as an index into `training.diseases`. */
export interface ScoreChanges {
  cells: ArrayLike<number>;
  scores: ArrayLike<number>;
}

export interface Method<Learned = unknown> {
  /** The value of the API's `Method` enum. */
  name: string;
  description: string;
  /** Whether `training.codingGenes` changes its scores. */
  usesCodingGenes?: boolean;
  /** The slow part of fitting, if any. A run stores the result, so it must be plain data. */
  learn?(training: Training): Learned;
  /** The quick part, which any process repeats from a run's snapshot. */
  fit(training: Training, learned: Learned): Model;
}

/** Parts as `explain` returns them: largest first, and without those at 0. */
export function largestFirst(parts: Contribution[]): Contribution[] {
  return parts.filter((part) => part.value !== 0).sort((a, b) => b.value - a.value);
}
