import { counted } from '../domain/counted.js';
import type { Accuracy, Interval, Metric } from '../domain/accuracy.js';
import type { EvaluationReport } from '../services/evaluate/evaluate-methods.js';
import { table } from './table.js';

/** A table for each group, with a row a method, so that any number of methods fits a terminal. */
const GROUPS: Partial<Record<Metric, string>>[] = [
  { auroc: 'AUROC', averagePrecision: 'average precision', degreeMatchedAuroc: 'degree-matched AUROC' },
  { perDiseaseAuroc: 'AUROC a disease', perDiseaseAveragePrecision: 'av. precision a disease' },
  { recallAt10: 'recall at 10', recallAt20: 'recall at 20', recallAt100: 'recall at 100' },
  {
    littleStudiedAuroc: 'little studied: AUROC',
    littleStudiedAveragePrecision: 'little studied: av. precision',
  },
];

export function describeEvaluation(report: EvaluationReport): string {
  const { results, leftOut } = report;
  const { positives, prevalence, littleStudiedPositives, littleStudiedPrevalence } = results.at(-1)!;
  const tables = GROUPS.map((group) =>
    table(
      results.map((result) => ({
        method: result.method,
        ...Object.fromEntries(
          Object.entries(group).map(([metric, title]) => [title, cell(result, metric as Metric)]),
        ),
      })),
    ),
  );
  const lines = [
    `${protocolOf(report)}: ${report.links} links of ${report.rnas} RNAs and ${report.diseases} diseases.`,
    `Ranked: ${counted(positives, 'link')}, at a prevalence of ${prevalence.toPrecision(2)}, which is the average precision of chance.`,
    littleStudiedPrevalence !== null &&
      `${littleStudiedPositives} are of little-studied RNAs (two known links or fewer), at ${littleStudiedPrevalence.toPrecision(2)}.`,
    leftOut &&
      `Not ranked: ${leftOut.knownInTraining} known in training, ${leftOut.unseenRnaOrDisease} with an RNA or ` +
        `disease that training lacks, ${leftOut.undated} with no year or PMID.`,
    ...results.map(
      ({ method, positives: count, sampledFrom }) =>
        sampledFrom &&
        `${method} is measured on a seeded sample of ${count} of the ${sampledFrom} links (--sample).`,
    ),
    ...tables,
    report.results[0].intervals.auroc &&
      'In brackets: 95% bootstrap intervals. + and - mark a figure that is above or below popularity in 97.5% of paired resamples.',
  ];
  return lines.filter(Boolean).join('\n');
}

function protocolOf({ protocol, folds, repeats, splitYear, testFile }: EvaluationReport): string {
  return {
    LOO: 'Leave-one-out',
    KFOLD: `${folds}-fold, ${counted(repeats ?? 1, 'time')}`,
    DISEASES: `Whole diseases held out in ${folds} folds, ${counted(repeats ?? 1, 'time')}`,
    HOLDOUT: testFile ? `Hold-out of ${testFile}` : `Trained to ${splitYear}, tested on later links`,
  }[protocol];
}

function cell(result: Accuracy, metric: Metric): string {
  const range = ({ low, high }: Interval): string => ` (${low.toFixed(3)}–${high.toFixed(3)})`;
  const [interval, gain] = [result.intervals[metric], result.overPopularity[metric]];
  const mark = gain && gain.low > 0 ? ' +' : gain && gain.high < 0 ? ' -' : '';
  return (result[metric]?.toFixed(3) ?? 'none') + (interval ? range(interval) : '') + mark;
}
