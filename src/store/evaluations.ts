import type { SavedEvaluation } from '../domain/accuracy.js';
import type { Executor } from './executor.js';

/** Each replaces an earlier one of the same method, protocol and files. All are saved, or none. */
export async function writeEvaluations(executor: Executor, saved: readonly SavedEvaluation[]): Promise<void> {
  const evaluations = saved.map((evaluation) => {
    const { kind, accuracy, protocol, codingGenes, folds, splitYear, linksFile, testFile } = evaluation;
    const key = JSON.stringify([
      kind,
      accuracy.method,
      protocol,
      codingGenes,
      folds,
      splitYear,
      linksFile,
      testFile,
    ]);
    return { key, json: JSON.stringify(evaluation) };
  });
  await executor.write('evaluation/save', { evaluations });
}

export async function readEvaluations(executor: Executor): Promise<SavedEvaluation[]> {
  const rows = await executor.read<{ json: string }>('evaluation/all');
  return rows.map((row) => JSON.parse(row.json) as SavedEvaluation);
}
