import { isDeepStrictEqual } from 'node:util';
import type { ProtocolName, SavedEvaluation } from '../../domain/accuracy.js';
import { compareText } from '../../domain/compare-text.js';
import type { ScoreRun } from '../../domain/score-run.js';
import { METHODS, methodNamed } from '../../science/prediction/methods.js';
import { popularity } from '../../science/prediction/popularity.js';
import { readEvaluations, writeEvaluations } from '../../store/evaluations.js';
import type { Nosograph } from '../nosograph.js';
import type { PredictionList } from '../predict/predict.js';
import { isCurrent } from '../score/score-inputs.js';
import { parametersOf } from '../score/score.js';
import { SNAPSHOT_LAYOUT } from '../score/snapshots.js';
import type { View } from '../view.js';
import type { EvaluationReport } from './evaluate-methods.js';

export interface ServedEvaluation extends SavedEvaluation {
  method: string;
  stale: boolean;
}

export async function saveEvaluation(app: Nosograph, report: EvaluationReport): Promise<void> {
  const { results, ...evaluation } = report;
  const baseline = results.find(({ method }) => method === popularity.name)!;
  const common = { ...evaluation, baseline, savedAt: new Date().toISOString(), layout: SNAPSHOT_LAYOUT };
  await writeEvaluations(
    app.executor,
    results.map((accuracy) => ({ ...common, accuracy })),
  );
}

/** In a stable order, and without those of a method that this release lacks. */
export function savedEvaluations(view: View): Promise<ServedEvaluation[]> {
  return view.memo('evaluations', async () =>
    (await readEvaluations(view.graph.executor))
      .map((saved) => ({ ...saved, method: saved.accuracy.method, stale: isStale(view, saved) }))
      .filter(({ method }) => METHODS.some(({ name }) => name === method)),
  );
}

/** Later discoveries are what a user wants predicted, and random folds resemble them least. */
const PREFERENCE: ProtocolName[] = ['HOLDOUT', 'KFOLD', 'LOO'];

/** The saved evaluation, on the graph's own links, that says most about a ranking made this way. */
export async function evaluationFor(
  view: View,
  { method, subject, options }: PredictionList,
): Promise<ServedEvaluation | undefined> {
  if (options.seeds) return undefined;
  const known = await view.graph.links(`${options.kind}_DISEASE`);
  const isUnknown = subject.of === 'disease' && known.of('object', subject.entity.id).length === 0;
  const protocols = isUnknown ? ['DISEASES'] : PREFERENCE;
  const { usesCodingGenes } = methodNamed(method);
  return (await savedEvaluations(view))
    .filter((saved) => saved.kind === options.kind && saved.method === method && !saved.linksFile)
    .filter(({ protocol }) => protocols.includes(protocol))
    .filter(({ codingGenes }) => !usesCodingGenes || codingGenes === (options.codingGenes ?? true))
    .sort(
      (a, b) =>
        Number(a.stale) - Number(b.stale) ||
        protocols.indexOf(a.protocol) - protocols.indexOf(b.protocol) ||
        compareText(b.savedAt, a.savedAt),
    )[0];
}

function isStale(
  { graph, run }: View,
  { dataVersion, layout, linksFile, kind, parameters }: SavedEvaluation,
): boolean {
  return (
    dataVersion > graph.version ||
    !isCurrent(graph, { version: dataVersion, layout } as ScoreRun, linksFile ? 'FLOW' : kind) ||
    !isDeepStrictEqual(parameters, parametersOf(graph, {}, run))
  );
}
