import { bipartiteNetwork } from '../../../science/prediction/bipartite-network.js';
import { topPairs } from '../../../science/prediction/top-pairs.js';
import { NO_LNCRNA } from '../experiment.js';
import type { Experiment } from '../experiment.js';

export const topPredictions: Experiment = {
  paper: 'cluster',
  title: 'The top 1% of all pairs',
  run({ graph, trainings: { LNCRNA: training } }) {
    if (training.rnas.length === 0) return NO_LNCRNA;
    const network = bipartiteNetwork(training);
    const rows = topPairs(network, training.diseases.length).map(
      ({ gene, disease, rank, ties, count, score }) => {
        const [candidate, target] = [
          graph.entity(network.genes[gene]),
          graph.entity(network.diseases[disease]),
        ];
        const names = {
          candidate_id: candidate.id,
          candidate: candidate.name,
          disease_id: target.id,
          disease: target.name,
        };
        return { rank, ties, kind: candidate.kind, ...names, count, score };
      },
    );
    const lncRnas = rows.filter((row) => row.kind === 'LNCRNA').length;
    return {
      text: [
        `lncRNAs and coding genes together, over the ${training.diseases.length} diseases that have an lncRNA, counted ` +
          'on all their links. A tie at the cut is kept whole.',
      ],
      comparisons: [
        {
          result: 'Pairs in the top 1% (lncRNA + coding)',
          paper: '2320 (1321 + 999)',
          ours: `${rows.length} (${lncRnas} + ${rows.length - lncRnas})`,
        },
      ],
      tables: [{ name: 'top-1-percent', caption: 'The list.', rows, shown: 10 }],
    };
  },
};
