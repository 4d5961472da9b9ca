import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addProduct, addTransposedProduct } from '../../../src/science/algebra/add-product.js';
import { columnRange, matrix } from '../../../src/science/algebra/matrix.js';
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
    fc.property(...sizes, fc.boolean(), (rows, inner, columns, transposed) => {
      const [out, b] = [filled(rows, columns), filled(inner, columns)];
      const a = transposed ? filled(inner, rows) : filled(rows, inner);
      const expected = out.values.slice();
      for (let i = 0; i < rows; i++) {
        for (let k = 0; k < inner; k++) {
          const factor = transposed ? entry(a, k, i) : entry(a, i, k);
          for (let j = 0; j < columns; j++) expected[i * out.stride + j] += factor * entry(b, k, j);
        }
      }
      (transposed ? addTransposedProduct : addProduct)(out, a, b);
      expect(out.values).toEqual(expected);
    }),
    { seed: 1 },
  );
});
