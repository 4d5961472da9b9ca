import { choleskySolver } from '../algebra/cholesky-solver.js';
import { addTriangleProduct, triangle, triangleRows } from '../algebra/triangle.js';
import type { ProfileSimilarities } from './profile-similarities.js';
import type { RnaNetwork } from './rna-network.js';

/** For few profiles: their triangle is computed once, and systems are solved directly. */
export function tabulatedSimilarities(network: RnaNetwork): ProfileSimilarities {
  const table = triangle(network.profiles.sizes.length, (from, to) => network.block([0, to], [from, to]));
  return {
    operator: (out, x) => addTriangleProduct(out, table, x),
    rows: (from, to) => triangleRows(table, from, to),
    solver: (diagonal, damping) => choleskySolver(diagonal, damping, table),
  };
}
