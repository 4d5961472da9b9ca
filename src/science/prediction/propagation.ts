import { fsum } from 'd3-array';
import { degree, neighbours } from '../../domain/adjacency.js';
import { addProduct } from '../algebra/add-product.js';
import { columnOf, matrix } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import { solveDamped } from '../algebra/solve-damped.js';
import type { Operator } from '../algebra/solve-damped.js';
import { addSparseProduct } from '../algebra/sparse-product.js';
import { panelModel } from './batches.js';
import { bipartiteNetwork, sumOverDiseases } from './bipartite-network.js';
import type { BipartiteNetwork } from './bipartite-network.js';
import { largestFirst } from './method.js';
import type { Method } from './method.js';

/** After Yang et al. 2014. A part is what reaches the RNA through one of its known diseases. */
export const propagation: Method = {
  name: 'PROPAGATION',
  description:
    "Resource spreads from the disease's genes over the gene–disease network (after Yang et al. 2014).",
  usesCodingGenes: true,
  fit(training) {
    const network = bipartiteNetwork(training);
    const propagate = propagator(network);
    const weightsOf = (ids: readonly string[]): Float64Array[] =>
      propagate(ids.map((id) => network.diseases.indexOf(id)));
    return panelModel({
      scoreRna(rna) {
        // By symmetry, deg(s) · t_d[s] = deg(d) · t_s[d] for the weights t_d of disease d.
        const own = [...neighbours(network.byGene, rna)];
        const weights = propagate(own);
        const degreeOf = (disease: number): number => degree(network.byDisease, disease);
        return Float64Array.from(training.diseases, (_, d) =>
          fsum(own, (s, at) => (weights[at][d] * degreeOf(d)) / degreeOf(s)),
        );
      },
      scorePanel: (ids) =>
        weightsOf(ids).map((weights) => sumOverDiseases(network, weights, training.rnas.length)),
      explainPanel(rnas, id) {
        const [weights] = weightsOf([id]);
        return rnas.map((rna) =>
          largestFirst(
            Array.from(neighbours(network.byGene, rna), (disease) => ({
              via: 'DISEASE',
              name: network.diseases[disease],
              value: weights[disease],
            })),
          ),
        );
      },
    });
  },
};

/**
 * The fixed point of f ← α M f + (1 − α) f₀ is f = A t, for weights t on the diseases. With D and G the
 * degrees of diseases and genes, they solve (D − α Aᵀ G⁻¹ A) t = (1 − α) D e, which is symmetric and small.
 */
export function propagator(network: BipartiteNetwork, alpha = 0.5): (diseases: number[]) => Float64Array[] {
  const { byDisease } = network;
  const diagonal = Float64Array.from(network.diseases, (_, disease) => degree(byDisease, disease) || 1);
  // A dense product is some ten times quicker an entry than a sparse one.
  const operator =
    byDisease.rows ** 2 < 20 * byDisease.targets.length ? denseRoundTrip(network) : sparseRoundTrip(network);
  return (diseases) => {
    const sources = matrix(byDisease.rows, diseases.length);
    diseases.forEach((disease, column) => {
      if (disease >= 0) sources.values[disease * diseases.length + column] = (1 - alpha) * diagonal[disease];
    });
    const weights = solveDamped({ diagonal, damping: alpha, operator }, sources);
    return diseases.map((_, column) => columnOf(weights, column).map((weight) => Math.max(0, weight)));
  };
}

function sparseRoundTrip({ byGene, byDisease }: BipartiteNetwork): Operator {
  return (out, x) => {
    const genes = matrix(byGene.rows, x.columns);
    addSparseProduct(genes, byGene, x);
    for (let gene = 0, at = 0; gene < genes.rows; gene++) {
      const share = 1 / (degree(byGene, gene) || 1);
      for (let column = 0; column < x.columns; column++) genes.values[at++] *= share;
    }
    addSparseProduct(out, byDisease, genes);
  };
}

function denseRoundTrip({ byGene: { rows, columns, offsets, targets } }: BipartiteNetwork): Operator {
  const trips: Matrix = matrix(columns, columns);
  for (let gene = 0; gene < rows; gene++) {
    const [start, end] = [offsets[gene], offsets[gene + 1]];
    const share = 1 / (end - start);
    for (let i = start; i < end; i++) {
      for (let j = start; j < end; j++) trips.values[targets[i] * columns + targets[j]] += share;
    }
  }
  return (out, x) => addProduct(out, trips, x);
}
