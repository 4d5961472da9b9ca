import type { RnaKind } from './kind.js';
import type { ScoreParameters } from './score-run.js';

export const PROTOCOLS = ['LOO', 'KFOLD', 'HOLDOUT', 'DISEASES'] as const;
export type ProtocolName = (typeof PROTOCOLS)[number];

/** What an evaluation measures, each with a description for the API and the command line. */
export const METRICS = {
  auroc: 'The share of all unlinked pairs that a held-out link outranks, on average. Chance is 0.5.',
  averagePrecision:
    'The area under the precision–recall steps, pooled over diseases. Chance is the prevalence.',
  degreeMatchedAuroc:
    'AUROC against only those RNAs that have as many known links, within the disease. Popularity scores 0.5.',
  perDiseaseAuroc: 'AUROC within each disease, averaged over diseases.',
  perDiseaseAveragePrecision: 'Average precision within each disease, averaged over diseases.',
  recallAt10: "The share of held-out links that stand in their disease's top 10.",
  recallAt20: "The share of held-out links that stand in their disease's top 20.",
  recallAt100: "The share of held-out links that stand in their disease's top 100.",
  littleStudiedAuroc: 'AUROC among the RNAs with at most two known links.',
  littleStudiedAveragePrecision: 'Average precision among the RNAs with at most two known links.',
} as const;
export type Metric = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** A 95% bootstrap interval. */
export interface Interval {
  low: number;
  high: number;
}

export interface Estimate extends Interval {
  value: number;
}

export interface CurvePoint {
  recall: number;
  falsePositiveRate: number;
  precision: number;
}

/** One method's figures under one protocol. A metric that no held-out link qualifies for is null. */
export interface Accuracy extends Record<Metric, number | null> {
  method: string;
  /** The distinct held-out links that were ranked. */
  positives: number;
  /** Set where they are a seeded sample: the number of links that it was drawn from. */
  sampledFrom?: number;
  prevalence: number;
  littleStudiedPositives: number;
  littleStudiedPrevalence: number | null;
  intervals: Partial<Record<Metric, Interval>>;
  /** The method's figure minus popularity's, on the same links and the same resamples. */
  overPopularity: Partial<Record<Metric, Estimate>>;
  curve: CurvePoint[];
}

/** The test links that a hold-out could not rank, by reason. */
export interface LeftOut {
  knownInTraining: number;
  unseenRnaOrDisease: number;
  undated: number;
}

/** All that decides an evaluation's figures, besides the data. */
export interface EvaluationSettings {
  kind: RnaKind;
  protocol: ProtocolName;
  codingGenes: boolean;
  seed: number;
  folds?: number;
  repeats?: number;
  splitYear?: number;
  /** The names of the files that stood in for the graph's RNA links, and that held the test links. */
  linksFile?: string;
  testFile?: string;
}

export interface Evaluation extends EvaluationSettings {
  /** The version of the graph, and how its similarities and walks were computed. */
  dataVersion: number;
  parameters: ScoreParameters;
  /** The size of the set that was ranked, test links included. */
  rnas: number;
  diseases: number;
  links: number;
  leftOut?: LeftOut;
  /** What a reader of the figures should know. */
  notes: string[];
}

export interface SavedEvaluation extends Evaluation {
  accuracy: Accuracy;
  /** Popularity under the same plan. */
  baseline: Accuracy;
  savedAt: string;
  /** The release's layout of scores, which rises when a method's mathematics changes. */
  layout: number;
}
