import { setImmediate } from 'node:timers/promises';
import { flowWeights } from '../../science/flow/flow-weights.js';
import { vectorCosines } from '../../science/flow/vector-cosines.js';
import type { DiseaseSpace } from '../../science/similarity/disease-space.js';
import { geneListSimilarity } from '../../science/similarity/gene-list-similarity.js';
import type { GeneListSimilarity } from '../../science/similarity/gene-list-similarity.js';
import type { WorkerPool } from '../pool/worker-pool.js';
import { ProfileBlocks } from './profile-blocks.js';

const solved = new WeakMap<DiseaseSpace, Promise<ProfileBlocks>>();

/**
 * The diseases' weight vectors, solved at the first call and kept as long as the space is. They are several
 * times the size of a run's snapshot, and take about as long to solve as they would to load.
 */
export function prepareGeneLists(
  space: DiseaseSpace,
  pool: WorkerPool,
  memoryBytes?: number,
): Promise<ProfileBlocks> {
  if (!solved.has(space)) {
    const solving = ProfileBlocks.solve(space.data, pool, { memoryBytes });
    solving.catch(() => solved.delete(space));
    solved.set(space, solving);
  }
  return solved.get(space)!;
}

/**
 * Treats a list of gene ids as a disease, and changes nothing in the network. Genes with neither a disease nor
 * a network link are `dropped`; the others are `genes`, as indices into `data.genes`.
 */
export async function geneListFlow(
  space: DiseaseSpace,
  pool: WorkerPool,
  ids: readonly string[],
  signal?: AbortSignal,
): Promise<GeneListSimilarity & { genes: Int32Array; dropped: string[] }> {
  const solver = await prepareGeneLists(space, pool);
  const { system, setOf, sets } = solver.plan;
  const wanted = new Set(ids);
  const genes = Int32Array.from(space.data.genes.keys()).filter(
    (gene) => system.scale[gene] > 0 && wanted.delete(space.data.genes[gene]),
  );
  const bySet = new Float32Array(sets.length).fill(NaN);
  if (genes.length > 0) {
    const [weights] = flowWeights(space.data, [genes]);
    await solver.forEach(async (block) => {
      // Requests get their turn between blocks.
      await setImmediate();
      signal?.throwIfAborted();
      bySet.set(vectorCosines(system, weights, await solver.profilesOf(block)), block.firstSet);
    });
  }
  const flow = Float64Array.from(setOf, (set) => (set < 0 ? NaN : bySet[set]));
  return { ...geneListSimilarity(space, flow), genes, dropped: [...wanted] };
}
