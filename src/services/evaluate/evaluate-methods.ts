import type { Accuracy, Evaluation } from '../../domain/accuracy.js';
import type { Progress } from '../../domain/progress.js';
import { METHODS, methodNamed } from '../../science/prediction/methods.js';
import type { Nosograph } from '../nosograph.js';
import { DEFAULT_METHOD } from '../predict/method-choice.js';
import { currentSpace } from './current-space.js';
import { evaluationPlan, settingsOf } from './evaluation-plan.js';
import type { PlanRequest } from './evaluation-plan.js';
import { measureMethods } from './measure-methods.js';

export interface EvaluationRequest extends PlanRequest {
  /** Names in any case, or "all". */
  methods?: string[];
  resamples?: number;
}

export interface EvaluationReport extends Evaluation {
  /** In the order asked for, and then popularity. */
  results: Accuracy[];
}

/** Measures methods on the graph's RNA links or a file's. It changes nothing, and needs no score run. */
export async function evaluateMethods(
  app: Nosograph,
  request: EvaluationRequest,
  progress: Progress,
): Promise<EvaluationReport> {
  const settings = settingsOf(request);
  const names = request.methods ?? [DEFAULT_METHOD.name];
  const methods = new Set(
    names.flatMap((name) => (name.toLowerCase() === 'all' ? METHODS : methodNamed(name))),
  );
  progress('Reading the links');
  const view = await app.view();
  const { plan, notes } = await evaluationPlan(view.graph, request);
  const { space, parameters } = await currentSpace(view, progress);

  const { rnas, diseases, byRna } = plan.links;
  const withoutGenes = diseases.filter((id) => !space.hasGenes(space.indexOf(id))).length;
  if (2 * withoutGenes > diseases.length) {
    notes.push(
      `${withoutGenes} of the ${diseases.length} diseases have no gene in the graph, so methods that rest on ` +
        'disease similarity or coding genes have little to go on.',
    );
  }
  if (view.graph.manifest.sources.some((source) => source.demo)) {
    notes.push('The graph holds the model-compiled demo, so these figures say nothing of real data.');
  }
  const entrants = [...methods].map((method) => ({
    method,
    codingGenes: settings.codingGenes,
    sample: request.sample,
  }));
  const options = { space, restart: parameters.restart, seed: settings.seed, resamples: request.resamples };
  const measured = await measureMethods(app, entrants, plan, options, progress);
  return {
    results: measured.map(({ accuracy }) => accuracy),
    ...settings,
    dataVersion: view.graph.version,
    parameters,
    rnas: rnas.length,
    diseases: diseases.length,
    links: byRna.targets.length,
    leftOut: plan.leftOut,
    notes,
  };
}
