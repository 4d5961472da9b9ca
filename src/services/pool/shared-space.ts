import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { sharedArray } from '../../domain/shared-array.js';
import type { FlowTable } from '../../science/flow/flow-table.js';
import { DiseaseSpace } from '../../science/similarity/disease-space.js';

/** A DiseaseSpace in shared memory, which costs next to nothing in a task's input. */
export interface SharedSpace {
  key: string;
  data: Uint8Array;
  flow: FlowTable;
}

const handles = new WeakMap<DiseaseSpace, SharedSpace>();
let opened: { key: string; space: DiseaseSpace } | undefined;

/** For the caller of a task. The space is copied once at most, however often this is called. */
export function shareSpace(space: DiseaseSpace): SharedSpace {
  if (!handles.has(space)) {
    const bytes = serialize(space.data);
    const data = sharedArray(Uint8Array, bytes.length);
    data.set(bytes);
    const { flow } = space;
    if (!(flow.cosines.buffer instanceof SharedArrayBuffer)) {
      const cosines = sharedArray(Float32Array, flow.cosines.length);
      cosines.set(flow.cosines);
      // The same values, and the private copy can go.
      flow.cosines = cosines;
    }
    // A decoded array may be a view of a whole snapshot, which would go along with every task.
    handles.set(space, { key: randomUUID(), data, flow: { ...flow, setOf: flow.setOf.slice() } });
  }
  return handles.get(space)!;
}

/** For the task. A worker keeps the last space that it opened. */
export function openSpace({ key, data, flow }: SharedSpace): DiseaseSpace {
  if (opened?.key !== key) opened = { key, space: new DiseaseSpace(deserialize(data), flow) };
  return opened.space;
}
