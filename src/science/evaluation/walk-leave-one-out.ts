import { entryRows, neighbours } from '../../domain/adjacency.js';
import { rowOf } from '../algebra/matrix.js';
import type { Method } from '../prediction/method.js';
import { largestMagnitude, tieLevel } from '../prediction/rank-scores.js';
import { rwr, walkModel } from '../prediction/rwr.js';
import type { Training } from '../prediction/training.js';
import { blindScores } from './blind-scores.js';
import { outranked, standingsAmong } from './standing.js';

/**
 * The InfDisSim paper's leave-one-out: for each link, the share of its disease's unlinked RNAs that it
 * outranks; NaN where the disease has no other RNA to start from. With `leaking`, the network is built once,
 * as in the paper, so it still holds the hidden link. That is for reproducing the paper and nothing else.
 */
export function walkLeaveOneOut(
  whole: Training,
  links: readonly number[],
  leaking: boolean,
  method: Method = rwr,
): number[] {
  const rnaOf = entryRows(whole.byRna);
  return links.map((link) => {
    const [rna, disease] = [rnaOf[link], whole.byRna.targets[link]];
    const known = neighbours(whole.byDisease, disease);
    if (known.length < 2) return NaN;
    const id = whole.diseases[disease];
    const scores = leaking
      ? walkModel(whole, () => ({ rnas: known.filter((seed) => seed !== rna) })).scoreDisease(id)
      : rowOf(blindScores(method, whole, [link], [id]).scores, 0);
    const largest = largestMagnitude(scores);
    const levels = scores.map((score) => tieLevel(score, largest));
    return outranked(
      standingsAmong(
        [levels[rna]],
        levels.filter((_, other) => !known.includes(other)),
      )[0],
    );
  });
}
