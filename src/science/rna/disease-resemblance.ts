import { matrix } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { DiseaseSpace } from '../similarity/disease-space.js';

// InfDisSim as the RNA methods read it: a disease resembles itself with 1, and undefined counts as 0.

/** `table` must hold zeros. */
export function resemblanceTable(
  space: DiseaseSpace,
  diseases: readonly string[],
  table: Matrix = matrix(diseases.length, diseases.length),
): Matrix {
  space.tabulateInfDisSim(
    diseases.map((id) => space.indexOf(id)),
    table,
  );
  for (const s of diseases.keys()) table.values[s * table.stride + s] = 1;
  return table;
}

export function resemblanceTo(space: DiseaseSpace, diseases: readonly string[], other: string): Float64Array {
  const index = space.indexOf(other);
  return Float64Array.from(diseases, (id) =>
    id === other ? 1 : space.infDisSim(space.indexOf(id), index) || 0,
  );
}
