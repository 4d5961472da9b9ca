import type { DiseaseSpace } from './disease-space.js';
import type { Measure, Processes, Similarity } from './measure.js';

const prepared = new WeakMap<DiseaseSpace, Map<Measure, { processes?: Processes; similarity: Similarity }>>();

/** A measure on a space, prepared once. It takes any disease, -1 included, and gives NaN where it is undefined. */
export function similarityOf(measure: Measure, space: DiseaseSpace, allProcesses?: Processes): Similarity {
  const processes = measure.needsProcesses && allProcesses;
  if (!prepared.has(space)) prepared.set(space, new Map());
  const measures = prepared.get(space)!;
  if (!measures.has(measure) || measures.get(measure)!.processes !== processes) {
    measures.set(measure, { processes, similarity: guarded(measure.prepare(space, processes), space.size) });
  }
  return measures.get(measure)!.similarity;
}

function guarded({ pair, row, whyUndefined }: Similarity, size: number): Similarity {
  const isDefined = Uint8Array.from({ length: size }, (_, disease) => Number(!whyUndefined(disease)));
  return {
    whyUndefined,
    pair: (s, t) => (isDefined[s] && isDefined[t] ? pair(s, t) : NaN),
    row(s) {
      if (!isDefined[s]) return new Float64Array(size).fill(NaN);
      const values = row(s);
      for (let t = 0; t < size; t++) if (!isDefined[t]) values[t] = NaN;
      return values;
    },
  };
}
