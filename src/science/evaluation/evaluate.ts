import { range } from 'd3-array';
import type { Accuracy } from '../../domain/accuracy.js';
import type { Method } from '../prediction/method.js';
import { popularity } from '../prediction/popularity.js';
import type { Training } from '../prediction/training.js';
import { placeFold } from './place-fold.js';
import type { Fold } from './place-fold.js';
import { placeLeftOut } from './place-left-out.js';
import type { Plan } from './plan.js';
import { DEFAULT_SEED, drawDistinct, seededRandom } from './seeded-draws.js';
import type { Placement } from './standing.js';
import { summarise } from './summarise.js';

/** A piece of a plan that one worker can do: a fold, or some links to leave out in turn. */
export type Round = { fold: Fold } | { leftOut: number[] };

export interface EvaluationOptions {
  seed?: number;
  resamples?: number;
  /** For leave-one-out, how many links to draw. By default all, or 100 for a method that learns. */
  sample?: number;
}

export const LEARNING_SAMPLE = 100;

/** So few new fits make a round that its progress can be followed. */
const FITS_A_ROUND = 10;

/** What there is to do for one method, in rounds that this many threads can share. */
export function roundsOf(
  method: Method,
  plan: Plan,
  { seed = DEFAULT_SEED, sample = method.learn ? LEARNING_SAMPLE : Infinity }: EvaluationOptions,
  threads = 1,
): { rounds: Round[]; sampledFrom?: number } {
  if (plan.folds) return { rounds: plan.folds.map((fold) => ({ fold })) };
  const total = plan.links.byRna.targets.length;
  const links = drawDistinct(total, sample, seededRandom(seed));
  const size = Math.min(Math.ceil(links.length / threads), method.updates ? Infinity : FITS_A_ROUND);
  const rounds = range(0, links.length, size).map((start) => ({ leftOut: links.slice(start, start + size) }));
  return { rounds, sampledFrom: sample < total ? total : undefined };
}

export function placeRound(method: Method, whole: Training, round: Round): Placement[] {
  return 'fold' in round ? placeFold(method, whole, round.fold) : placeLeftOut(method, whole, round.leftOut);
}

/** One method under one plan, on this thread. `context` is all of a training set but its links. */
export function evaluate(
  method: Method,
  plan: Plan,
  context: Omit<Training, keyof Plan['links']>,
  options: EvaluationOptions = {},
): Accuracy {
  const whole = { ...context, ...plan.links };
  const { rounds, sampledFrom } = roundsOf(method, plan, options);
  const place = (one: Method): Placement[] => rounds.flatMap((round) => placeRound(one, whole, round));
  const baseline = method === popularity || options.resamples === 0 ? undefined : place(popularity);
  return summarise({ ...options, method: method.name, placements: place(method), baseline, sampledFrom });
}
