import type { RnaKind } from './kind.js';

export type StageName = 'FLOW' | RnaKind;

/** The choices that the papers leave open. */
export interface ScoreParameters {
  /** The gene network's source; by default the one with the most links. */
  network?: string;
  damping: number;
  restart: number;
}

/** One published set of scores. */
export interface ScoreRun {
  id: number;
  /** The version of the graph that it was computed from. */
  version: number;
  /** The layout of its snapshots. A run in another layout is computed again. */
  layout: number;
  finishedAt: string;
  /** As the user chose them; later runs keep them. */
  parameters: ScoreParameters;
  /** The gene network that it used. */
  network?: string;
  /** The key of each stage: a hash of its inputs, so that an unchanged stage is shared between runs. */
  stages: Record<StageName, string>;
}

/** One of an entity's top scores, as it is cached on a relationship. */
export interface CachedEntry {
  id: string;
  /** InfDisSim, RNA similarity or the walk's score. */
  score: number;
  rank?: number;
  ties?: number;
  informationFlow?: number;
  z?: number;
}

/** The start of an entity's ranking, and the length of the whole. */
export interface CachedList {
  from: string;
  total: number;
  entries: CachedEntry[];
}

export const CACHED_ENTRIES = 20;
