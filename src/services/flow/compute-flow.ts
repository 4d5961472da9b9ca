import { silent } from '../../domain/progress.js';
import type { Progress } from '../../domain/progress.js';
import { sharedArray } from '../../domain/shared-array.js';
import { rowStart } from '../../science/flow/flow-table.js';
import type { FlowTable } from '../../science/flow/flow-table.js';
import { addHalfCosines } from '../../science/flow/half-cosines.js';
import type { DiseaseData } from '../../science/similarity/disease-data.js';
import type { WorkerPool } from '../pool/worker-pool.js';
import { ProfileBlocks } from './profile-blocks.js';
import type { FlowOptions } from './profile-blocks.js';

/** The information flow of all pairs of diseases, on workers. */
export async function computeFlow(
  data: DiseaseData,
  pool: WorkerPool,
  progress: Progress = silent,
  options: FlowOptions = {},
): Promise<FlowTable> {
  const solver = await ProfileBlocks.solve(data, pool, options, progress);
  const { sets, setOf } = solver.plan;
  const heavy = solver.blocks.flatMap((block) => block.heavy);
  const cosines = sharedArray(Float32Array, rowStart(sets.length));
  await solver.forEach(
    async (block) => {
      const profiles = await solver.profilesOf(block);
      const move = profiles.map((profile) => profile.packed);
      const halves = await pool.run('crossProfiles', { heavy, profiles }, { signal: options.signal, move });
      addHalfCosines(cosines, block.firstSet, halves);
    },
    (done, total) => progress('Comparing diseases', done, total),
  );
  return { setOf, cosines };
}
