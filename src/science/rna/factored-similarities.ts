import { addProduct, addTransposedProduct } from '../algebra/add-product.js';
import { columnRange, matrix, rowOf, rowRange } from '../algebra/matrix.js';
import { solveDamped } from '../algebra/solve-damped.js';
import type { Operator } from '../algebra/solve-damped.js';
import { addSparseProduct, addTransposedSparseProduct } from '../algebra/sparse-product.js';
import type { ProfileSimilarities } from './profile-similarities.js';
import type { RnaNetwork } from './rna-network.js';

/** For many profiles: rows are computed when asked for, and systems are solved by iteration. */
export function factoredSimilarities(network: RnaNetwork): ProfileSimilarities {
  const { sizes } = network.profiles;
  let compiled: Operator | undefined;
  const operator: Operator = (out, x) => (compiled ??= similarityOperator(network))(out, x);
  return {
    operator,
    rows: (from, to) => network.block([from, to], [0, sizes.length]),
    solver(diagonal, damping) {
      const preconditioner = diagonal.map((value) => value - damping);
      return (sources) =>
        solveDamped({ diagonal, damping, operator, multiplicity: sizes, preconditioner }, sources);
    },
  };
}

/**
 * Multiplies by S = (A Bᵀ + B Aᵀ) / (degree[i] + degree[j]) without storing it, where A holds the profiles'
 * diseases and B their best matches. The divisor is the same within a pair of degrees, so each degree's
 * profiles are reduced to disease space, mixed there, and expanded again. That pays only for common degrees:
 * the few hubs beyond them, never more than there are diseases, keep their rows.
 */
function similarityOperator(network: RnaNetwork): Operator {
  const { bestMatches, profiles } = network;
  const { rows: diseases, columns: size } = bestMatches;
  const starts = commonDegreeStarts(profiles.degrees, diseases);
  const classes = starts.length - 1;
  const firstHub = starts[classes];

  const hubRows = network.block([firstHub, size], [0, size]);
  const divisors = matrix(classes, classes);
  for (let i = 0; i < classes; i++) {
    for (let j = 0; j < classes; j++) {
      divisors.values[i * classes + j] = 1 / (profiles.degrees[starts[i]] + profiles.degrees[starts[j]]);
    }
  }

  return (out, x) => {
    // A row for each degree, holding Bᵀx and then Aᵀx.
    const [reduced, mixed] = [0, 1].map(() => matrix(classes, 2 * diseases * x.columns));
    for (let i = 0; i < classes; i++) {
      const [from, to] = [starts[i], starts[i + 1]];
      const both = matrix(2 * diseases, x.columns, rowOf(reduced, i));
      addProduct(rowRange(both, 0, diseases), columnRange(bestMatches, from, to), rowRange(x, from, to));
      addTransposedSparseProduct(
        rowRange(both, diseases, 2 * diseases),
        profiles.diseases,
        rowRange(x, from, to),
        from,
      );
    }
    addProduct(mixed, divisors, reduced);
    for (let i = 0; i < classes; i++) {
      const [from, to] = [starts[i], starts[i + 1]];
      const both = matrix(2 * diseases, x.columns, rowOf(mixed, i));
      addSparseProduct(rowRange(out, from, to), profiles.diseases, rowRange(both, 0, diseases), from);
      addTransposedProduct(
        rowRange(out, from, to),
        columnRange(bestMatches, from, to),
        rowRange(both, diseases, 2 * diseases),
      );
    }
    addProduct(rowRange(out, firstHub, size), hubRows, x);
    addTransposedProduct(
      rowRange(out, 0, firstHub),
      columnRange(hubRows, 0, firstHub),
      rowRange(x, firstHub, size),
    );
  };
}

/** Where each degree's profiles start, up to the cut that makes a product cheapest; the last is the cut. */
function commonDegreeStarts(degrees: Float64Array, diseases: number): number[] {
  const size = degrees.length;
  const starts = [0];
  let [cheapest, classes] = [Infinity, 0];
  for (let cut = 1; cut <= size; cut++) {
    if (degrees[cut] === degrees[cut - 1]) continue;
    const count = starts.push(cut) - 1;
    // Besides its multiplications, each degree costs some 50 of them a disease in copying.
    const cost = 2 * diseases * (cut + count * (count + 25)) + (size - cut) * (size + cut);
    if (size - cut <= diseases && cost < cheapest) [cheapest, classes] = [cost, count];
  }
  return starts.slice(0, classes + 1);
}
