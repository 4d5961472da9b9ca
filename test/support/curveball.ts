import { shuffler } from 'd3-array';
import { seededRandom } from '../../src/science/evaluation/seeded-draws.js';

/** The overlaps of rows 0 and 1 in matrices with the same margins, drawn by trading columns between pairs of rows. */
export function shuffledOverlaps(matrix: number[][], samples: number): number[] {
  const random = seededRandom(1);
  const shuffle = shuffler(random);
  const rows = matrix.map((row) => [...row]);
  const trade = (a: number, b: number) => {
    const [inA, inB] = [new Set(rows[a]), new Set(rows[b])];
    const shared = rows[a].filter((column) => inB.has(column));
    const rest = shuffle([
      ...rows[a].filter((one) => !inB.has(one)),
      ...rows[b].filter((one) => !inA.has(one)),
    ]);
    rows[a] = shared.concat(rest.splice(0, inA.size - shared.length));
    rows[b] = shared.concat(rest);
  };
  const pick = () => Math.floor(random() * rows.length);
  const overlaps = Array.from({ length: samples * 1.25 }, () => {
    for (let step = 0; step < rows.length; step++) {
      // The two rows of interest trade more often, so that their samples are nearly independent.
      const [a, b] = [step % 2 ? pick() : (step >> 1) % 2, pick()];
      if (a !== b) trade(a, b);
    }
    const first = new Set(rows[0]);
    return rows[1].filter((column) => first.has(column)).length;
  });
  return overlaps.slice(-samples);
}
