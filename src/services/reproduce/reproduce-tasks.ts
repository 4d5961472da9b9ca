import { walkLeaveOneOut } from '../../science/evaluation/walk-leave-one-out.js';
import { methodNamed } from '../../science/prediction/methods.js';
import { openTraining } from '../evaluate/evaluation-tasks.js';
import type { SharedTraining } from '../evaluate/evaluation-tasks.js';

export { survival } from '../../science/evaluation/robustness.js';

export function leaveOutOfWalk(input: {
  whole: SharedTraining;
  links: number[];
  leaking: boolean;
  method: string;
}): number[] {
  return walkLeaveOneOut(openTraining(input.whole), input.links, input.leaking, methodNamed(input.method));
}
