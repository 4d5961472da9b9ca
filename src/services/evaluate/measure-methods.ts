import type { Accuracy } from '../../domain/accuracy.js';
import type { Progress } from '../../domain/progress.js';
import { roundsOf } from '../../science/evaluation/evaluate.js';
import type { EvaluationOptions } from '../../science/evaluation/evaluate.js';
import type { Plan } from '../../science/evaluation/plan.js';
import type { Placement } from '../../science/evaluation/standing.js';
import type { Placed } from '../../science/evaluation/summarise.js';
import type { Method } from '../../science/prediction/method.js';
import { popularity } from '../../science/prediction/popularity.js';
import type { RnaLinks, Training } from '../../science/prediction/training.js';
import type { Nosograph } from '../nosograph.js';
import { shareTraining } from './evaluation-tasks.js';
import { runAll } from './run-all.js';

/** A method, with what differs for it from the others that are measured. */
export interface Entrant {
  method: Method;
  codingGenes: boolean;
  sample?: number;
}

export interface Measured {
  accuracy: Accuracy;
  placements: Placement[];
}

/** Measures each under one plan, on all cores. Popularity comes last, unless it is among them. */
export async function measureMethods(
  app: Pick<Nosograph, 'pool'>,
  entrants: readonly Entrant[],
  plan: Plan,
  {
    space,
    restart,
    seed,
    resamples,
  }: Omit<Training, keyof RnaLinks | 'codingGenes'> & Omit<EvaluationOptions, 'sample'>,
  progress: Progress,
): Promise<Measured[]> {
  const all = entrants.some(({ method }) => method === popularity)
    ? entrants
    : [...entrants, { method: popularity, codingGenes: false, sample: entrants[0].sample }];
  const placed: Placed[] = [];
  for (const { method, codingGenes, sample } of all) {
    const whole = shareTraining({ ...plan.links, space, restart, codingGenes });
    const { rounds, sampledFrom } = roundsOf(method, plan, { seed, sample }, app.pool.threads);
    const inputs = rounds.map((round) => ({ method: method.name, whole, round }));
    const hint =
      plan.folds || method.updates || sampledFrom ? '' : ' (a new fit for every link; --sample is quicker)';
    const parts = await runAll(app, 'evaluateRound', inputs, `Evaluating ${method.name}${hint}`, progress);
    // In one order, so that sums agree to the last bit on any number of cores.
    const placements = parts.flat().sort((a, b) => a.fold - b.fold || a.link - b.link);
    placed.push({ method: method.name, placements, sampledFrom, seed, resamples });
  }
  const baseline = placed.find(({ method }) => method === popularity.name)!;
  const paired = placed.map((one) => (one === baseline ? one : { ...one, baseline: baseline.placements }));
  const accuracies = await runAll(app, 'summarise', paired, 'Resampling for the intervals', progress);
  return placed.map(({ placements }, at) => ({ accuracy: accuracies[at], placements }));
}
