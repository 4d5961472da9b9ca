import { mean, range, sum } from 'd3-array';
import { percentileInterval } from '../../../science/evaluation/bootstrap.js';
import { paperNetwork } from '../../../science/evaluation/paper-network.js';
import type { Perturbation } from '../../../science/evaluation/robustness.js';
import { runAll } from '../../evaluate/run-all.js';
import { figure, NO_LNCRNA } from '../experiment.js';
import type { Experiment } from '../experiment.js';
import { percentilePlot } from '../plots.js';

const DELETED = [0.1, 0.2, 0.3];

const SERIES: Perturbation[] = [
  ...DELETED.flatMap((change) => (['CLUSTER', 'PROPAGATION'] as const).map((method) => ({ method, change }))),
  { method: 'CLUSTER', change: 'rewired' },
];

const changeOf = ({ change }: Perturbation): string =>
  change === 'rewired' ? change : `${100 * change}% deleted`;

export const robustness: Experiment = {
  paper: 'cluster',
  title: 'Robustness to deleted links',
  async run({ app, trainings, options: { resamples, seed }, progress }) {
    if (trainings.LNCRNA.rnas.length === 0) return NO_LNCRNA;
    const network = paperNetwork(trainings.LNCRNA);
    const pieces = Math.min(resamples, 2 * app.pool.threads);
    const inputs = SERIES.flatMap((series) =>
      range(pieces).map((piece) => ({ ...series, network, seed, draws: range(piece, resamples, pieces) })),
    );
    const outputs = await runAll(app, 'survival', inputs, 'Testing robustness', progress);
    const results = SERIES.map((series, at) => {
      const parts = outputs.slice(at * pieces, (at + 1) * pieces);
      const times = parts[0].times.map((_, pair) => sum(parts, (part) => part.times[pair]));
      const name = `${series.method.toLowerCase()}, ${changeOf(series)}`;
      return {
        ...series,
        name,
        times,
        kept: mean(times)! / resamples,
        shares: parts.flatMap((part) => part.shares),
      };
    });
    const [rewired] = results.slice(-1);
    const plotOf = (some: typeof results): string =>
      percentilePlot(
        some.map(({ name, times }) => ({ name, values: times })),
        { x: 'Percentile of the top pairs', y: `Times predicted again, of ${resamples}` },
      );
    return {
      text: [
        `As in the paper, the network is the ${network.diseases.length} diseases that have an lncRNA, with their ` +
          `${network.genes.length} lncRNAs and coding genes and ${network.byGene.targets.length} links. A share of the ` +
          `links is deleted at random, ${resamples} times, and each method is scored by how much of its own top 1% it keeps.`,
        'A rewired network keeps every degree and nothing else, so what it keeps of the real top 1% is due to degrees ' +
          'alone. A stable ranking is not thereby a right one.',
      ],
      comparisons: [
        ...DELETED.map((change, at) => ({
          result: `Cluster, top 1% kept with ${100 * change}% deleted`,
          paper: change === 0.2 ? 'about 0.8, above propagation' : 'above propagation',
          ours: figure(results[2 * at].kept),
          baseline: `propagation ${figure(results[2 * at + 1].kept)}`,
        })),
        { result: 'Cluster, top 1% kept after rewiring', paper: 'far lower', ours: figure(rewired.kept) },
      ],
      plots: (['CLUSTER', 'PROPAGATION'] as const).map((method) => ({
        caption: `How often each pair of the ${method.toLowerCase()} method's top 1% is there again.`,
        svg: plotOf(results.filter((result) => result.method === method)),
      })),
      tables: [
        {
          name: 'robustness',
          caption: 'The share of the top 1% that is kept: its mean, and the central 95% of the draws.',
          rows: results.map((result) => ({
            method: result.method.toLowerCase(),
            network: changeOf(result),
            top_pairs: result.times.length,
            kept: result.kept,
            ...percentileInterval(result.shares),
          })),
        },
      ],
    };
  },
};
