import { range } from 'd3-array';
import { degree } from '../../../domain/adjacency.js';
import type { RnaKind } from '../../../domain/kind.js';
import { meanWithInterval } from '../../../science/evaluation/bootstrap.js';
import { drawDistinct, seededRandom } from '../../../science/evaluation/seeded-draws.js';
import { withoutSingleRnas } from '../../../science/evaluation/without-links.js';
import { shareTraining } from '../../evaluate/evaluation-tasks.js';
import { runAll } from '../../evaluate/run-all.js';
import { KIND_NAMES } from '../../find/find-entity.js';
import { DEFAULT_SAMPLE, withInterval } from '../experiment.js';
import type { Experiment } from '../experiment.js';
import { rocPlot } from '../plots.js';

const SERIES = [
  { name: 'network built once (leaking)', method: 'RWR', leaking: true },
  { name: 'network rebuilt per fold', method: 'RWR', leaking: false },
  { name: 'popularity', method: 'POPULARITY', leaking: false },
];

export function walkOn(kind: RnaKind, paper: string): Experiment {
  const rna = KIND_NAMES[kind];
  return {
    paper: 'infdissim',
    title: `Leave-one-out on the ${rna} network`,
    async run({ app, trainings, options: { sample = DEFAULT_SAMPLE, seed }, progress }) {
      const training = withoutSingleRnas(trainings[kind]);
      const { byRna, byDisease } = training;
      const testable = range(byRna.targets.length).filter((link) => {
        const known = degree(byDisease, byRna.targets[link]);
        return known > 1 && known < byRna.rows;
      });
      if (testable.length === 0)
        return `The graph has too few ${rna}s with two links or more. Import ${rna}–disease links.`;
      const links = drawDistinct(testable.length, sample, seededRandom(seed)).map((at) => testable[at]);
      const size = Math.ceil(links.length / (4 * app.pool.threads));
      const whole = shareTraining(training);
      const results = [];
      for (const { name, method, leaking } of SERIES) {
        const inputs = range(0, links.length, size).map((at) => ({
          whole,
          method,
          leaking,
          links: links.slice(at, at + size),
        }));
        const shares = (
          await runAll(app, 'leaveOutOfWalk', inputs, `Leaving out ${rna} links: ${name}`, progress)
        ).flat();
        results.push({ name, shares, ...meanWithInterval(shares, seed) });
      }
      const [leaking, rebuilt, baseline] = results.map((result) => withInterval(result.value, result));
      return {
        text: [
          `${links.length < testable.length ? `A seeded sample of ${links.length} of the` : 'All'} ${testable.length} links ` +
            `whose ${rna} and disease have another link, each ranked among its disease's unlinked ${rna}s. The network ` +
            `has the ${byRna.rows} ${rna}s with two links or more.`,
          'The paper builds the network once. It then still holds the hidden link, since that link makes its RNA resemble ' +
            'the seeds, and so it scores highly on random data too. Only the rebuilt network measures prediction.',
        ],
        comparisons: [
          { result: `Walk, ${rna}, network built once (leaking)`, paper, ours: leaking },
          {
            result: `Walk, ${rna}, network rebuilt per fold`,
            ours: rebuilt,
            baseline: `popularity ${baseline}`,
          },
        ],
        plots: [{ caption: 'Each held-out link within its disease.', svg: rocPlot(results) }],
        tables: [
          {
            name: `walk-${kind.toLowerCase()}`,
            caption: 'AUROC, with 95% intervals.',
            rows: results.map(({ name, value, low, high }) => ({
              series: name,
              positives: links.length,
              auroc: value,
              low,
              high,
            })),
            shown: 0,
          },
        ],
      };
    },
  };
}
