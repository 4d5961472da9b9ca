import { degree, neighbours } from '../../domain/adjacency.js';
import { bipartiteNetwork } from './bipartite-network.js';
import { clusterCounts, clusterScore, sharedGenes } from './cluster-counts.js';
import { clusterWithoutLink } from './cluster-without-link.js';
import { largestFirst } from './method.js';
import type { Method, Model } from './method.js';

/** Cluster correlation, counted in memory. A part is the paths through one of the RNA's known diseases. */
export const cluster: Method = {
  name: 'CLUSTER',
  description:
    "Cluster correlation: the links between the candidate's diseases and the disease's genes, scaled by both degrees.",
  usesCodingGenes: true,
  updates: true,
  fit(training) {
    const network = bipartiteNetwork(training);
    const size = training.rnas.length;
    let withoutLink: Model['withoutLink'];
    return {
      scoreDisease(id) {
        const disease = network.diseases.indexOf(id);
        return disease < 0 ? new Float64Array(size) : clusterCounts(network, disease, size).scores;
      },
      explain(rna, id) {
        const disease = network.diseases.indexOf(id);
        if (disease < 0) return [];
        const shared = sharedGenes(network, disease);
        const others = neighbours(network.byGene, rna).filter((other) => other !== disease);
        const ownLink = degree(network.byGene, rna) - others.length;
        const perPath = clusterScore(1, others.length, degree(network.byDisease, disease) - ownLink);
        return largestFirst(
          Array.from(others, (other) => ({
            via: 'DISEASE',
            name: network.diseases[other],
            value: perPath * (shared[other] - ownLink),
          })),
        );
      },
      withoutLink: (rna, disease) => (withoutLink ??= clusterWithoutLink(training, network))(rna, disease),
    };
  },
};
