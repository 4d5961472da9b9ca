import { matrix } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { DiseaseSpace } from '../similarity/disease-space.js';

// InfDisSim as the RNA methods read it: a disease resembles itself with 1, and undefined counts as 0.

export function resemblanceTable(space: DiseaseSpace, diseases: readonly string[]): Matrix {
  const size = diseases.length;
  const table = matrix(size, size);
  const indices = diseases.map((id) => space.indexOf(id));
  const { geneCounts } = space.ontology;
  const defined = Int32Array.from(indices.keys()).filter((at) => !space.whyUndefined(indices[at]));
  for (let at = 0; at < size; at++) table.values[at * size + at] = 1;
  defined.forEach((row, position) => {
    // A row's MICAs at once cost a fraction of those that `infDisSim` finds pair by pair.
    const s = indices[row];
    const micas = space.ontology.micaGeneCounts(s);
    for (const column of defined.subarray(0, position)) {
      const t = indices[column];
      const value = space.informationFlow(s, t) * ((geneCounts[s] * geneCounts[t]) / (micas[t] * micas[t]));
      table.values[row * size + column] = table.values[column * size + row] = value || 0;
    }
  });
  return table;
}

export function resemblanceTo(space: DiseaseSpace, diseases: readonly string[], other: string): Float64Array {
  const index = space.indexOf(other);
  return Float64Array.from(diseases, (id) =>
    id === other ? 1 : space.infDisSim(space.indexOf(id), index) || 0,
  );
}
