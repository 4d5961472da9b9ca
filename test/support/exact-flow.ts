import { neighbours } from '../../src/domain/adjacency.js';
import type { DiseaseData } from '../../src/science/similarity/disease-data.js';

/** The tolerance of an information flow. */
export const flowTolerance = (exact: number) => 1e-7 + 0.005 * exact;

export const dot = (a: ArrayLike<number>, b: ArrayLike<number>) => {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
};

/**
 * The unit weight vector of a gene set, straight from the equations and in double precision: u ← (a + damping · W u) / k
 * until nothing moves. It shares no code with the solver.
 */
export function exactWeights(data: DiseaseData, genes: Iterable<number>): Float64Array {
  const { network, diseaseGenes, damping = 0.85 } = data;
  const { offsets, targets, weights } = network;
  const k = Float64Array.from(data.genes, (_, gene) =>
    weights.subarray(offsets[gene], offsets[gene + 1]).reduce((sum, weight) => sum + weight, 0),
  );
  data.diseases.forEach((_, disease) => neighbours(diseaseGenes, disease).forEach((gene) => k[gene]++));
  const [a, u] = [new Float64Array(k.length), new Float64Array(k.length)];
  for (const gene of genes) a[gene] = 1;
  for (let moved = true; moved;) {
    moved = false;
    for (let gene = 0; gene < k.length; gene++) {
      if (k[gene] === 0) continue;
      let inflow = 0;
      for (let at = offsets[gene]; at < offsets[gene + 1]; at++) inflow += weights[at] * u[targets[at]];
      const value = (a[gene] + damping * inflow) / k[gene];
      moved ||= value - u[gene] > 1e-8 * value + 1e-30;
      u[gene] = value;
    }
  }
  const squares = u.map((value, gene) => k[gene] * value ** 2);
  const length = Math.sqrt(dot(squares, squares));
  return squares.map((value) => value / length);
}
