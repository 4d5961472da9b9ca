import { LRUCache } from 'lru-cache';
import { DiseaseSpace } from '../../science/similarity/disease-space.js';
import { readBlob } from '../../store/blobs.js';
import type { Executor } from '../../store/executor.js';
import { snapshotKey } from '../../store/score-runs.js';
import { remember } from '../remember.js';
import { RnaStage } from './rna-stage.js';
import type { FlowSnapshot, RnaSnapshot } from './snapshots.js';

/** The snapshots that this process holds, by stage key. A key is a hash of inputs, so none goes stale. */
export class Stages {
  private readonly spaces = new LRUCache<string, Promise<DiseaseSpace>>({ max: 2 });
  private readonly rnaStages = new LRUCache<string, Promise<RnaStage>>({ max: 4 });

  constructor(private readonly executor: Executor) {}

  holds(key: string): boolean {
    return this.spaces.has(key) || this.rnaStages.has(key);
  }

  /** `computed` spares the process that made a snapshot from reading it back. */
  space(key: string, computed?: FlowSnapshot): Promise<DiseaseSpace> {
    return remember(this.spaces, key, async () => {
      const { data, flow } = computed ?? (await readBlob<FlowSnapshot>(this.executor, snapshotKey(key)));
      return new DiseaseSpace(data, flow);
    });
  }

  rnaStage(key: string, flowKey: string, computed?: RnaSnapshot): Promise<RnaStage> {
    return remember(this.rnaStages, key, async () => {
      const snapshot = computed ?? readBlob<RnaSnapshot>(this.executor, snapshotKey(key));
      return new RnaStage(...(await Promise.all([snapshot, this.space(flowKey)])));
    });
  }
}
