import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flipped } from '../../../src/science/algebra/held-matrix.js';
import { columnRange, matrix } from '../../../src/science/algebra/matrix.js';
import { Workspace } from '../../../src/science/algebra/workspace.js';
import { seededRandom } from '../../../src/science/evaluation/seeded-draws.js';

const random = seededRandom(1);
/** A view into a wider matrix. */
const filled = (rows, columns) =>
  columnRange(
    matrix(
      rows,
      columns + 2,
      Float64Array.from({ length: rows * (columns + 2) }, () => random() - 0.5),
    ),
    1,
    columns + 1,
  );
const entry = (m, row, column) => m.values[row * m.stride + column];

it('adds a product exactly as the plain loop does, at sizes on both sides of a tile and a block', () => {
  const sizes = [fc.nat(9), fc.constantFrom(0, 1, 7, 256, 300), fc.constantFrom(1, 4, 6, 64, 70)];
  fc.assert(
    fc.property(...sizes, fc.boolean(), fc.boolean(), (rows, inner, columns, flipA, flipB) => {
      const out = filled(rows, columns);
      const a = flipA ? filled(inner, rows) : filled(rows, inner);
      const b = flipB ? filled(columns, inner) : filled(inner, columns);
      const expected = out.values.slice();
      for (let i = 0; i < rows; i++) {
        for (let k = 0; k < inner; k++) {
          const factor = flipA ? entry(a, k, i) : entry(a, i, k);
          for (let j = 0; j < columns; j++)
            expected[i * out.stride + j] += factor * (flipB ? entry(b, j, k) : entry(b, k, j));
        }
      }
      Workspace.ofThread.update(out, (held, space) => {
        const place = (factor, flip) => (flip ? flipped(space.place(factor)) : space.place(factor));
        space.addProduct(held, place(a, flipA), place(b, flipB));
      });
      expect(out.values).toEqual(expected);
    }),
    { seed: 1 },
  );
});
