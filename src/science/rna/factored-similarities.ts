import { entryRows } from '../../domain/adjacency.js';
import { flipped, heldColumns, heldRows } from '../algebra/held-matrix.js';
import type { Held } from '../algebra/held-matrix.js';
import { matrix, transposed } from '../algebra/matrix.js';
import { solveDamped } from '../algebra/solve-damped.js';
import type { Operator } from '../algebra/solve-damped.js';
import { addTransposedSparseProduct } from '../algebra/sparse-product.js';
import { STRIP } from '../algebra/triangle.js';
import type { BestMatches } from './best-matches.js';
import type { ProfileSimilarities } from './profile-similarities.js';

/** For many profiles: nothing is kept of their pairs, and systems are solved by iteration. */
export function factoredSimilarities(matches: BestMatches): ProfileSimilarities {
  const { sizes } = matches.profiles;
  let compiled: Operator | undefined;
  const operator: Operator = (out, x) => (compiled ??= similarityOperator(matches))(out, x);
  return {
    operator,
    withRows: (from, columns, use) =>
      matches.withRows(from, Math.min(STRIP, sizes.length - from), columns, use),
    solver(diagonal, damping) {
      const preconditioner = diagonal.map((value) => value - damping);
      const system = { diagonal, damping, operator, multiplicity: sizes, preconditioner };
      return (sources) => {
        const dense = matrix(sizes.length, sources.rows);
        entryRows(sources).forEach(
          (row, at) => (dense.values[sources.targets[at] * sources.rows + row] = sources.weights[at]),
        );
        return transposed(solveDamped(system, dense));
      };
    },
  };
}

/**
 * Multiplies by S = (A Bᵀ + B Aᵀ) / (degree[i] + degree[j]) without storing it, where A holds the profiles'
 * diseases and B their best matches. The divisor is the same within a pair of degrees, so each degree's
 * profiles are reduced to disease space, mixed there, and expanded again. That pays only for common degrees:
 * the few hubs beyond them, never more than there are diseases, keep their rows.
 */
function similarityOperator(matches: BestMatches): Operator {
  const { space, table, profiles } = matches;
  const { rows: diseases, columns: size } = table;
  const starts = commonDegreeStarts(profiles.degrees, diseases);
  const classes = starts.length - 1;
  const firstHub = starts[classes];

  const hubRows = matches.fill(space.zeros(size - firstHub, size), firstHub, 0);
  const divisors = matrix(classes, classes);
  for (let i = 0; i < classes; i++) {
    for (let j = 0; j < classes; j++) {
      divisors.values[i * classes + j] = 1 / (profiles.degrees[starts[i]] + profiles.degrees[starts[j]]);
    }
  }

  const multiply = (out: Held, x: Held): void => {
    // Each degree has a block for Bᵀx and then one for Aᵀx. To be mixed, the two are taken as one row.
    const [reduced, mixed] = [0, 1].map(() => space.zeros(2 * classes * diseases, x.columns));
    const blockOf = (all: Held, at: number): Held => heldRows(all, at * diseases, (at + 1) * diseases);
    const rowStep = 2 * diseases * reduced.rowStep;
    const asRows = (all: Held): Held => ({ ...all, rows: classes, columns: rowStep / 8, rowStep });
    for (let i = 0; i < classes; i++) {
      const [from, to] = [starts[i], starts[i + 1]];
      const part = heldRows(x, from, to);
      space.addProduct(blockOf(reduced, 2 * i), heldColumns(table, from, to), part);
      addTransposedSparseProduct(
        space.view(blockOf(reduced, 2 * i + 1)),
        profiles.diseases,
        space.view(part),
        from,
      );
    }
    space.addProduct(asRows(mixed), space.place(divisors), asRows(reduced));
    for (let i = 0; i < classes; i++) {
      const [from, to] = [starts[i], starts[i + 1]];
      const part = heldRows(out, from, to);
      space.joinRows('sumRows', part, profiles.diseases, blockOf(mixed, 2 * i), from);
      space.addProduct(part, flipped(heldColumns(table, from, to)), blockOf(mixed, 2 * i + 1));
    }
    space.addProduct(heldRows(out, firstHub, size), hubRows, x);
    space.addProduct(
      heldRows(out, 0, firstHub),
      flipped(heldColumns(hubRows, 0, firstHub)),
      heldRows(x, firstHub, size),
    );
  };
  return (out, x) => space.update(out, (held) => multiply(held, space.place(x)));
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
