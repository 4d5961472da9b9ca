import type { Measure, Similarity } from '../../science/similarity/measure.js';
import { MEASURES } from '../../science/similarity/measures.js';
import { similarityOf } from '../../science/similarity/similarity-of.js';
import type { View } from '../view.js';

export const DEFAULT_MEASURE = MEASURES[0];

export const MEASURE_FIELDS = MEASURES.map(({ name, field, description }) => ({ name, field, description }));

export function measureNamed(name?: string | null): Measure {
  return MEASURES.find((measure) => measure.name === name) ?? DEFAULT_MEASURE;
}

/** A measure on a run's diseases. PSB takes the GO annotations of the source that has the most. */
export async function similarityFor(view: View, measure: Measure): Promise<Similarity> {
  const tables = measure.needsProcesses ? await view.graph.packed('GENE_PROCESS') : [];
  const [processes] = tables
    .map((table) => table.links)
    .sort((a, b) => b.subjects.length - a.subjects.length);
  return similarityOf(measure, await view.space(), processes);
}
