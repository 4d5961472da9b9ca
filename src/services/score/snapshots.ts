import type { FlowTable } from '../../science/flow/flow-table.js';
import type { RnaLinks } from '../../science/prediction/training.js';
import type { Spread } from '../../science/rna/survey-network.js';
import type { DiseaseData } from '../../science/similarity/disease-data.js';

/** Raise it when a snapshot's shape or a method's mathematics changes: older runs are then computed again. */
export const SNAPSHOT_LAYOUT = 2;

export interface FlowSnapshot {
  data: DiseaseData;
  flow: FlowTable;
}

export interface RnaSnapshot {
  links: RnaLinks;
  restart: number;
  spread: Spread;
  /** What each method that learns has learned, by its name. */
  learned: Record<string, unknown>;
}
