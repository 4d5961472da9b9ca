import type { Progress } from '../../domain/progress.js';
import type { Nosograph } from '../nosograph.js';
import type { TaskInput, TaskName, TaskOutput } from '../pool/worker-pool.js';

/** Runs one task on each input, on all cores, and tells how many are done. */
export function runAll<Name extends TaskName>(
  { pool }: Pick<Nosograph, 'pool'>,
  task: Name,
  inputs: readonly TaskInput<Name>[],
  step: string,
  progress: Progress,
): Promise<TaskOutput<Name>[]> {
  let done = 0;
  progress(step, 0, inputs.length);
  return Promise.all(
    inputs.map(async (input) => {
      const output = await pool.run(task, input);
      progress(step, ++done, inputs.length);
      return output;
    }),
  );
}
