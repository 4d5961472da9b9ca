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
  /** One RNA's score for each of `training.diseases`, equal within rounding to what `scoreDisease` gives. */
  scoreRna?(rna: number): Float64Array;
  /**
   * Every score that removing one link changes, where that is known without fitting again: at least the
   * pair itself and the unlinked pairs of its RNA and of its disease, each once.
   */
  withoutLink?(rna: number, disease: number): ScoreChanges;
  /** For every RNA, how many times its odds exceed those that the fame of both ends gives; 1 is as expected. */
  lift?(disease: string): Float64Array;
  /**
   * The RNA's known diseases and the disease's known RNAs that carry the lift, largest first, in units of
   * score. A path through one of each counts under both, so unlike `explain` these do not add up.
   */
  grounds?(rna: number, disease: string): Contribution[];
  /** Ranks for a disease that is known only by its similarity to each of `space.data.diseases`. */
  rankSimilar?(similarities: Float64Array): DiseaseRanking;
}

/** What a model says of one disease. */
export interface DiseaseRanking {
  scores(): Float64Array;
  lift(): Float64Array;
  explain(rna: number): Contribution[];
  grounds(rna: number): Contribution[];
}

/** A cell is `disease * rnas.length + rna`, with the disease as an index into `training.diseases`. */
export interface ScoreChanges {
  cells: number[];
  scores: number[];
}

export interface Method<Learned = unknown> {
  /** The value of the API's `Method` enum. */
  name: string;
  description: string;
  /** Whether `training.codingGenes` changes its scores. */
  usesCodingGenes?: boolean;
  /** Whether its models have `withoutLink`. One that learns cannot: what it learned has seen the link. */
  updates?: boolean;
  /** What each name of an INGREDIENT contribution means, in plain words. */
  ingredients?: Record<string, string>;
  /** The slow part of fitting, if any. A run stores the result, so it must be plain data. */
  learn?(training: Training): Learned;
  /** The quick part, which any process repeats from a run's snapshot. */
  fit(training: Training, learned: Learned): Model;
}

/** Parts as `explain` returns them: largest first, and without those at 0. */
export function largestFirst(parts: Contribution[]): Contribution[] {
  return parts.filter((part) => part.value !== 0).sort((a, b) => b.value - a.value);
}
