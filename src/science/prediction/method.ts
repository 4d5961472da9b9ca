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
}

export interface Method<Learned = unknown> {
  /** The value of the API's `Method` enum. */
  name: string;
  description: string;
  /** The slow part of fitting, if any. A run stores the result, so it must be plain data. */
  learn?(training: Training): Learned;
  /** The quick part, which any process repeats from a run's snapshot. */
  fit(training: Training, learned: Learned): Model;
}
