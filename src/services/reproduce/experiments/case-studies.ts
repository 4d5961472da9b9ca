import { neighbours } from '../../../domain/adjacency.js';
import { bipartiteNetwork } from '../../../science/prediction/bipartite-network.js';
import type { BipartiteNetwork } from '../../../science/prediction/bipartite-network.js';
import { clusterCounts } from '../../../science/prediction/cluster-counts.js';
import { rankScores } from '../../../science/prediction/rank-scores.js';
import type { Graph } from '../../graph/graph.js';
import type { Experiment, Row } from '../experiment.js';

/** The candidates that the paper singles out for each disease, with their ranks there. */
const CASES = [
  { id: 'DOID:9256', ranks: { MIR31HG: 23, CCND1: 23, 'lncRNA-HEIH': 28, LSINCT5: 29 } },
  { id: 'DOID:1909', ranks: { MIR31HG: 32, 'U47924.27': 32, CCND1: 32 } },
];

export const caseStudies: Experiment = {
  paper: 'cluster',
  title: 'Case studies: colorectal cancer and melanoma',
  run({ graph, trainings: { LNCRNA: training } }) {
    const cases = CASES.filter(({ id }) => training.diseases.includes(id));
    if (cases.length === 0)
      return 'Neither disease has an lncRNA in the graph. Import the Disease Ontology and their links.';
    const network = bipartiteNetwork(training);
    const studies = cases.map(({ id, ranks }) => study(graph, network, id, ranks));
    return {
      text: [
        'Each candidate is ranked among the lncRNAs and coding genes with no link to the disease. Where the graph ' +
          'holds the link by now, it is scored with that link left out. The paper ranked in a network of 1,096 genes.',
      ],
      comparisons: studies.flatMap(({ named }) =>
        named.map((row) => ({
          result: `Rank of ${row.candidate} for ${row.disease}`,
          paper: String(row.paper_rank),
          ours: row.rank
            ? `${row.rank} of ${row.out_of}${row.status === 'known' ? ', known by now' : ''}`
            : String(row.status),
        })),
      ),
      tables: [
        {
          name: 'case-studies',
          caption: "The paper's candidates.",
          rows: studies.flatMap(({ named }) => named),
          shown: 0,
        },
        ...studies.map(({ top }, at) => ({
          name: `case-study-${cases[at].id.replace(':', '-')}`,
          caption: `The top 5% for ${graph.entity(cases[at].id).name}. Within a tie the order means nothing.`,
          rows: top,
          shown: 5,
        })),
      ],
    };
  },
};

function study(
  graph: Graph,
  network: BipartiteNetwork,
  id: string,
  ranks: object,
): { named: Row[]; top: Row[] } {
  const disease = network.diseases.indexOf(id);
  const { counts, scores } = clusterCounts(network, disease);
  const known = neighbours(network.byDisease, disease);
  const unlinked = [...network.genes.keys()].filter((gene) => neighbours(network.byGene, gene).length === 0);
  const except = [...known, ...unlinked];

  const named = Object.entries(ranks).map(([candidate, paperRank]): Row => {
    const matches = [candidate, candidate.replace(/^lncRNA-/, '')].flatMap((name) =>
      (['LNCRNA', 'GENE'] as const).map((kind) => graph.catalogue.resolve(kind, name).match?.id),
    );
    const gene = network.genes.findIndex((other) => matches.includes(other));
    const ranking = rankScores(scores, { except: except.filter((other) => other !== gene) });
    const own = ranking.find(({ index }) => index === gene);
    const status = !own ? 'not in the graph' : known.includes(gene) ? 'known' : 'candidate';
    const place = { rank: own?.rank, ties: own?.ties, out_of: ranking.length };
    return { disease: graph.entity(id).name, candidate, paper_rank: paperRank, status, ...place };
  });
  const first = Math.ceil(0.05 * (scores.length - except.length));
  const top = rankScores(scores, { except, first }).map(({ index, rank, ties, score }) => {
    const { id: candidateId, name, kind } = graph.entity(network.genes[index]);
    return { rank, ties, kind, candidate_id: candidateId, candidate: name, count: counts[index], score };
  });
  return { named, top };
}
