import { matrix } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { DiseaseSpace } from '../similarity/disease-space.js';

// InfDisSim as the RNA methods read it: a disease resembles itself with 1, and undefined counts as 0.

export function resemblanceTable(space: DiseaseSpace, diseases: readonly string[]): Matrix {
  const size = diseases.length;
  const table = matrix(size, size);
  const indices = diseases.map((id) => space.indexOf(id));
  for (let s = 0; s < size; s++) {
    table.values[s * size + s] = 1;
    for (let t = 0; t < s; t++) {
      table.values[s * size + t] = table.values[t * size + s] = space.infDisSim(indices[s], indices[t]) || 0;
    }
  }
  return table;
}

export function resemblanceTo(space: DiseaseSpace, diseases: readonly string[], other: string): Float64Array {
  const index = space.indexOf(other);
  return Float64Array.from(diseases, (id) =>
    id === other ? 1 : space.infDisSim(space.indexOf(id), index) || 0,
  );
}
