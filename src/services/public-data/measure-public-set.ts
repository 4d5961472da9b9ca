import { RNA_KINDS } from '../../domain/kind.js';
import type { NosographError } from '../../domain/nosograph-error.js';
import { silent } from '../../domain/progress.js';
import type { Progress } from '../../domain/progress.js';
import { evaluateMethods } from '../evaluate/evaluate-methods.js';
import { saveEvaluation } from '../evaluate/saved-evaluations.js';
import type { Nosograph } from '../nosograph.js';

/** Each leaves two or three years of later papers to foresee. */
const SPLIT_YEARS = { LNCRNA: 2017, MIRNA: 2016 };

/** Saves how well the default method foresees the set's later papers, so that rankings show it from the start. */
export async function measurePublicSet(app: Nosograph, progress: Progress): Promise<void> {
  const measuring = RNA_KINDS.map(async (kind) =>
    saveEvaluation(app, await evaluateMethods(app, { kind, splitYear: SPLIT_YEARS[kind] }, silent)),
  );
  progress('Measuring the default ranking');
  for (const outcome of await Promise.allSettled(measuring)) {
    // A set that was loaded without some of its files may leave nothing to split.
    const isFault =
      outcome.status === 'rejected' && (outcome.reason as NosographError).code !== 'BAD_USER_INPUT';
    if (isFault) throw outcome.reason;
  }
}
