import { placeRound } from '../../science/evaluation/evaluate.js';
import type { Round } from '../../science/evaluation/evaluate.js';
import type { Placement } from '../../science/evaluation/standing.js';
import { methodNamed } from '../../science/prediction/methods.js';
import type { Training } from '../../science/prediction/training.js';
import { openSpace, shareSpace } from '../pool/shared-space.js';
import type { SharedSpace } from '../pool/shared-space.js';

export { summarise } from '../../science/evaluation/summarise.js';

/** A training set as it goes to a worker. */
export type SharedTraining = Omit<Training, 'space'> & { space: SharedSpace };

export function shareTraining(training: Training): SharedTraining {
  return { ...training, space: shareSpace(training.space) };
}

export function openTraining(training: SharedTraining): Training {
  return { ...training, space: openSpace(training.space) };
}

export function evaluateRound(input: { method: string; whole: SharedTraining; round: Round }): Placement[] {
  return placeRound(methodNamed(input.method), openTraining(input.whole), input.round);
}
