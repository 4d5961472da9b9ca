import type { Progress } from '../../domain/progress.js';
import type { RnaKind } from '../../domain/kind.js';
import type { RnaClaim, Training } from '../../science/prediction/training.js';
import type { DiseasePair } from '../../science/evaluation/similarity-benchmark.js';
import type { DiseaseSpace } from '../../science/similarity/disease-space.js';
import type { Processes } from '../../science/similarity/measure.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';

export interface ReproduceOptions {
  out: string;
  lnc2cancer?: string;
  yang?: string;
  similarDiseases?: string;
  resamples: number;
  sample?: number;
  seed: number;
}

/** How many links are left out, by default, where each needs a new fit. */
export const DEFAULT_SAMPLE = 250;

/** All that the experiments read. */
export interface Materials {
  app: Nosograph;
  graph: Graph;
  space: DiseaseSpace;
  trainings: Record<RnaKind, Training>;
  processes?: Processes;
  lnc2cancer?: RnaClaim[];
  yang?: RnaClaim[];
  similarPairs?: { pairs: DiseasePair[]; unmatched: string[] };
  options: ReproduceOptions;
  progress: Progress;
}

export type Row = Record<string, string | number | undefined>;

/** A result beside the paper's and a naive baseline's. */
export interface Comparison {
  result: string;
  paper?: string;
  ours: string;
  baseline?: string;
}

export interface Findings {
  /** What was run on what, and how to read it: a paragraph each. */
  text: string[];
  comparisons: Comparison[];
  plots?: { caption: string; svg: string }[];
  /** Each is written whole as `<name>.tsv`; the report shows its first `shown` rows. */
  tables: { name: string; caption: string; rows: Row[]; shown?: number }[];
}

export interface Experiment {
  paper: 'cluster' | 'infdissim';
  title: string;
  /** The findings, or what is missing and how to supply it. */
  run(materials: Materials): Promise<Findings | string> | Findings | string;
}

export function figure(value: number | null | undefined, digits = 3): string {
  return value == null || Number.isNaN(value) ? 'undefined' : value.toFixed(digits);
}

export function withInterval(value: number | null, interval?: { low: number; high: number }): string {
  return figure(value) + (interval ? ` (${figure(interval.low)}–${figure(interval.high)})` : '');
}

export const NO_LNCRNA = 'The graph has no lncRNA–disease link. Import some.';
