// The figures of docs/consensus.md: npx tsx bench/consensus.ts [accuracy] [ablation] [inner] [cold] [random]
// It needs the reference data in ../shared. Only `accuracy` and `ablation` read the test parts.
import { mean, quantile } from 'd3-array';
import { evaluate } from '../src/science/evaluation/evaluate.js';
import { diseaseHoldOutPlan, holdOutPlan, kFoldPlan } from '../src/science/evaluation/plan.js';
import { consensus } from '../src/science/prediction/consensus/consensus.js';
import {
  AFFINITIES,
  BUILT_IN_WEIGHTS,
  INGREDIENTS,
} from '../src/science/prediction/consensus/ingredients.js';
import { learnWeights } from '../src/science/prediction/consensus/learn-weights.js';
import { popularity } from '../src/science/prediction/popularity.js';
import { informedWalk } from '../src/science/prediction/informed-walk.js';
import { paperSpace } from '../test/support/paper-data.js';
import { sharedTable } from '../test/support/shared.js';
import { timeSplit } from '../test/support/time-splits.js';

const METRICS = ['averagePrecision', 'perDiseaseAveragePrecision', 'degreeMatchedAuroc'];
const INNER_CUTS = [0.25, 0.4, 0.55, 0.7];

const context = { space: paperSpace(), codingGenes: true };
const splits = (['lncRNA', 'HMDD'] as const).map((name) => ({ name, ...timeSplit(name) }));
const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const undated = (claims) => claims.map(({ rna, disease }) => ({ rna, disease }));
const without = (...ingredients) => ({
  ...consensus,
  learn: (training) => learnWeights(training, ingredients),
});

/** A name, a method, and what is left of the training claims. */
const VARIANTS = [
  ['All ingredients', consensus],
  ...Object.keys(INGREDIENTS).map((name) => [`Without ${name}`, without(name)]),
  ['Without all four affinities', without(...AFFINITIES)],
  ['Without coding genes', without('SIMILAR_GENES', 'DISEASE_OUTLOOK')],
  ['Built-in weights', { ...consensus, learn: () => BUILT_IN_WEIGHTS }],
  ['No PMIDs or years', consensus, undated],
  ['Popularity', popularity],
];

function compare(name: string, plan, methods, metrics = METRICS) {
  for (const method of methods) {
    const result = evaluate(method, plan, context);
    const range = ({ low, high }) => `(${low.toFixed(3)} to ${high.toFixed(3)})`;
    const cells = metrics.map((metric) => `${result[metric].toFixed(3)} ${range(result.intervals[metric])}`);
    printRow(name, method.name, ...cells);
    if (method !== consensus) continue;
    const gains = metrics.map((metric) => result.overPopularity[metric]);
    printRow(name, 'gain', ...gains.map((gain) => `${gain.value.toFixed(3)} ${range(gain)}`));
  }
}

/** `pairsOf` gives a benchmark's [training, test] pairs, whose figures are averaged. */
function ablate(pairsOf) {
  for (const [name, method, keep = (claims) => claims] of VARIANTS) {
    const cells = splits.flatMap((split) => {
      const results = pairsOf(split).map(([training, test]) =>
        evaluate(method, holdOutPlan(keep(training), test), context, { resamples: 0 }),
      );
      return METRICS.map((metric) => mean(results, (result) => result[metric]).toFixed(3));
    });
    printRow(name, ...cells);
  }
}

function innerSplits({ training }) {
  const papers = new Set<number>(training.map(({ pmid }) => pmid));
  return INNER_CUTS.map((share) => quantile(papers, share)).map((cut) => [
    training.filter(({ pmid }) => pmid < cut),
    training.filter(({ pmid }) => pmid >= cut),
  ]);
}

const PARTS = {
  accuracy() {
    for (const { name, training, test } of splits) {
      compare(
        name,
        holdOutPlan(training, test),
        [consensus, popularity],
        [...METRICS, 'auroc', 'recallAt20'],
      );
    }
  },
  ablation: () => ablate(({ training, test }) => [[training, test]]),
  inner: () => ablate(innerSplits),
  cold() {
    // Popularity is 0 for a disease with no RNA, so the fair baseline is the RNA's half of it.
    const rnaDegree = {
      name: 'RNA degree',
      fit: ({ byRna: { offsets }, rnas }) => ({
        scoreDisease: () => Float64Array.from(rnas, (_, rna) => offsets[rna + 1] - offsets[rna]),
      }),
    };
    const metrics = ['perDiseaseAveragePrecision', 'recallAt20', 'degreeMatchedAuroc'];
    for (const { name, training } of splits) {
      const methods = [{ ...consensus }, informedWalk, rnaDegree];
      compare(name, diseaseHoldOutPlan(training, { repeats: 1 }), methods, metrics);
    }
  },
  random() {
    const core = sharedTable('data/benchmarks/lnc2cancer-core.tsv').map(({ lncrna, disease }) => ({
      rna: lncrna,
      disease,
    }));
    compare('lnc2cancer-core', kFoldPlan(core), [consensus, popularity], [...METRICS, 'auroc']);
    for (const { name, training } of splits) {
      compare(name, kFoldPlan(training, { repeats: 1 }), [consensus, popularity], [...METRICS, 'auroc']);
    }
  },
};

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  part();
}
