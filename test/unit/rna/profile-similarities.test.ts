import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { weightedAdjacency } from '../../../src/domain/adjacency.js';
import { matrix, rowOf, transposed } from '../../../src/science/algebra/matrix.js';
import { STRIP } from '../../../src/science/algebra/triangle.js';
import { seededRandom } from '../../../src/science/evaluation/seeded-draws.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { factoredSimilarities } from '../../../src/science/rna/factored-similarities.js';
import { RnaNetwork } from '../../../src/science/rna/rna-network.js';
import { tabulatedSimilarities } from '../../../src/science/rna/tabulated-similarities.js';
import { madeUpSpace } from '../../support/small-training.js';

// Enough profiles for several strips, common degrees and hubs.
const random = seededRandom(1);
const claims = range(1500).map(() => ({
  rna: `R${Math.floor(400 * random() ** 3)}`,
  disease: `D${Math.floor(45 * random() ** 2)}`,
}));
const network = RnaNetwork.of({ ...compileRnaLinks(claims), space: madeUpSpace(40), codingGenes: false });
const { members, sizes } = network.profiles;
const size = sizes.length;
const dense = range(size).map((a) =>
  range(size).map((b) =>
    network.similarity(members.targets[members.offsets[a]], members.targets[members.offsets[b]]),
  ),
);
const WIDTH = 3;
const x = Float64Array.from({ length: size * WIDTH }, random);
const product = x.map((_, at) =>
  dense[Math.floor(at / WIDTH)].reduce((sum, value, row) => sum + value * x[row * WIDTH + (at % WIDTH)], 0),
);
const distance = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

it.each([tabulatedSimilarities, factoredSimilarities])('%o gives rows, products and solutions', (hold) => {
  expect(size).toBeGreaterThan(200);
  const similarities = hold(network.bestMatches);
  const rows = [];
  for (const from of range(0, size, STRIP)) {
    similarities.withRows(from, size, (strip) =>
      rows.push(...range(strip.rows).map((row) => [...rowOf(strip, row)])),
    );
  }
  expect(rows).toEqual(dense);

  const out = matrix(size, WIDTH);
  similarities.operator(out, matrix(size, WIDTH, x));
  expect(distance(out.values, product)).toBeLessThan(1e-11);

  const diagonal = Float64Array.from(dense, (row) => row.reduce((a, b) => a + b));
  const sources = x.map((value, at) => diagonal[Math.floor(at / WIDTH)] * value - 0.3 * product[at]);
  const cells = range(size * WIDTH);
  const pattern = weightedAdjacency(
    WIDTH,
    size,
    cells.map((at) => at % WIDTH),
    cells.map((at) => Math.floor(at / WIDTH)),
  );
  const weights = transposed(matrix(size, WIDTH, sources)).values;
  const solutions = similarities.solver(diagonal, 0.3)({ ...pattern, weights });
  expect(distance(transposed(solutions).values, x)).toBeLessThan(1e-10);

  // A solver may use the table up.
  const again = matrix(size, WIDTH);
  similarities.operator(again, matrix(size, WIDTH, x));
  expect(again).toEqual(out);
});
