import type { Progress } from '../../domain/progress.js';
import type { ScoreParameters } from '../../domain/score-run.js';
import { DiseaseSpace } from '../../science/similarity/disease-space.js';
import { computeFlow } from '../flow/compute-flow.js';
import { diseaseDataOf, isCurrent } from '../score/score-inputs.js';
import { parametersOf } from '../score/score.js';
import type { View } from '../view.js';

export interface CurrentSpace {
  space: DiseaseSpace;
  parameters: ScoreParameters;
}

/** The disease similarities of the graph as it is: the run's if they still hold, else computed and not stored. */
export async function currentSpace(view: View, progress: Progress): Promise<CurrentSpace> {
  const { app, graph, run } = view;
  const parameters = parametersOf(graph, {}, run);
  progress('Reading the disease similarities');
  if (isCurrent(graph, run, 'FLOW')) return { space: await view.space(), parameters };
  const data = await diseaseDataOf(graph, parameters);
  const flow = await computeFlow(data, app.pool, progress, { signal: app.closing });
  return { space: new DiseaseSpace(data, flow), parameters };
}
