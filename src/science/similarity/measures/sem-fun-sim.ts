import { degree, neighbours } from '../../../domain/adjacency.js';
import type { WeightedAdjacency } from '../../../domain/adjacency.js';
import { BestMatches } from '../best-matches.js';
import type { Matches } from '../best-matches.js';
import type { Measure } from '../measure.js';

export const semFunSim: Measure = {
  name: 'SEM_FUN_SIM',
  field: 'semFunSim',
  description:
    "SemFunSim (Cheng et al. 2014): each gene's strongest network link to the other disease's genes, averaged, " +
    'times the same gene-count factor as InfDisSim. From 0 to 1.',
  prepare(space) {
    const matches: Matches[] = [];
    const funSim = new BestMatches(
      space.ontology.sourceGeneSets(),
      (gene) => (matches[gene] ??= linksAndSelf(space.data.network, gene)),
      (forward, backward, rows, columns) => (forward + backward) / (rows + columns),
    );
    return {
      pair: (s, t) => funSim.pair(s, t) * space.geneCountFactor(s, t),
      row: (s) => space.scaleByGeneCounts(s, funSim.row(s)),
      whyUndefined: (disease) => space.whyUndefined(disease),
    };
  },
};

function linksAndSelf(network: WeightedAdjacency, gene: number): Matches {
  const size = degree(network, gene) + 1;
  const [targets, weights] = [new Int32Array(size).fill(gene), new Float64Array(size).fill(1)];
  targets.set(neighbours(network, gene));
  weights.set(network.weights.subarray(network.offsets[gene], network.offsets[gene + 1]));
  return { targets, weights };
}
