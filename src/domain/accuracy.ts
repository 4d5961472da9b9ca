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
}

/** The test links that a hold-out could not rank, by reason. */
export interface LeftOut {
  knownInTraining: number;
  unseenRnaOrDisease: number;
  undated: number;
}
