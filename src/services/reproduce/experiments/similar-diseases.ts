import {
  geneCountProduct,
  negativesWithin,
  randomNegatives,
  similarityBenchmark,
} from '../../../science/evaluation/similarity-benchmark.js';
import { MEASURES } from '../../../science/similarity/measures.js';
import { similarityOf } from '../../../science/similarity/similarity-of.js';
import { figure, withInterval } from '../experiment.js';
import type { Experiment } from '../experiment.js';
import { rocPlot } from '../plots.js';

const PAPER: Record<string, string | undefined> = {
  infDisSim: '0.9786',
  semFunSim: '0.9843',
  psb: '0.8807',
  wang: '0.6837',
  lin: '0.6586',
  resnik: '0.6283',
};

export const similarDiseases: Experiment = {
  paper: 'infdissim',
  title: 'The benchmark of similar diseases',
  run({ space, processes, similarPairs, options: { seed }, progress }) {
    if (!similarPairs) return "Give the pairs of the paper's additional file 4 with --similar-diseases FILE.";
    const { pairs, unmatched } = similarPairs;
    const negatives = [randomNegatives(space, pairs, seed), negativesWithin(pairs)];
    if (negatives.some((some) => some.length === 0)) {
      return 'Too few of the pairs name diseases of the graph, or too few diseases have genes. Import an ontology and gene links.';
    }
    const measures = MEASURES.filter((measure) => processes || !measure.needsProcesses);
    const entrants = [
      ...measures.map((measure) => ({
        name: measure.field,
        pair: () => similarityOf(measure, space, processes).pair,
      })),
      { name: 'product of gene counts', pair: () => geneCountProduct(space) },
    ];
    const results = entrants.map(({ name, pair }, at) => {
      progress('Benchmarking the similarity measures', at, entrants.length);
      const [random, within] = negatives.map((some) => similarityBenchmark(pair(), pairs, some, seed));
      return { name, random, within };
    });
    const baseline = results.at(-1)!;
    const diseases = new Set(pairs.flat()).size;
    return {
      text: [
        `${pairs.length} similar pairs among ${diseases} diseases; the paper had 70 among 47. Its negatives are ten ` +
          'times as many random pairs, drawn 100 times. Most random diseases are little studied and these are not, so ' +
          `counting genes does nearly as well. The ${negatives[1].length} other pairs within the same diseases are the harder test.`,
        ...(unmatched.length > 0
          ? [`Pairs were dropped for these names, which match no one disease: ${unmatched.join(', ')}.`]
          : []),
        ...(processes ? [] : ['PSB was not run: the graph has no Gene Ontology annotations.']),
      ],
      comparisons: [
        ...Object.entries(PAPER).map(([name, paper]) => {
          const random = results.find((result) => result.name === name)?.random;
          return {
            result: `${name}, AUROC against random pairs`,
            paper,
            ours: random ? withInterval(random.auroc, random) : 'not run',
            baseline: `gene counts ${figure(baseline.random.auroc)}`,
          };
        }),
        ...results
          .filter(({ name }) => name === 'infDisSim')
          .map(({ name, within }) => ({
            result: `${name}, AUROC within the ${diseases} diseases`,
            ours: withInterval(within.auroc, within),
            baseline: `gene counts ${figure(baseline.within.auroc)}`,
          })),
      ],
      plots: (['random', 'within'] as const).map((kind) => ({
        caption:
          kind === 'random'
            ? 'Against random pairs.'
            : `Against the other pairs within the ${diseases} diseases.`,
        svg: rocPlot(results.map((result) => ({ name: result.name, shares: result[kind].shares }))),
      })),
      tables: [
        {
          name: 'similarity-benchmark',
          caption: 'AUROC, with 95% intervals from resampling the similar pairs.',
          rows: (['random', 'within'] as const).flatMap((kind) =>
            results.map(({ name, [kind]: { auroc, low, high } }) => ({
              negatives: kind,
              measure: name,
              auroc,
              low,
              high,
            })),
          ),
        },
      ],
    };
  },
};
