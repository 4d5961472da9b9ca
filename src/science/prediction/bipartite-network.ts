import { adjacency, entryRows, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { Training } from './training.js';

/**
 * The network of the cluster method: direct links between diseases and genes in the wide sense. The training
 * set's RNAs and diseases come first, under their own indices; coding genes and their diseases follow.
 */
export interface BipartiteNetwork {
  genes: string[];
  diseases: string[];
  byGene: Adjacency;
  byDisease: Adjacency;
}

export function bipartiteNetwork(training: Training): BipartiteNetwork {
  const { rnas, byRna, byDisease, space } = training;
  if (!training.codingGenes) return { genes: rnas, diseases: training.diseases, byGene: byRna, byDisease };

  const coding = space.data.diseaseGenes;
  const diseases = [...training.diseases];
  const positions = new Int32Array(coding.rows).fill(-1);
  diseases.forEach((id, position) => {
    if (space.indexOf(id) >= 0) positions[space.indexOf(id)] = position;
  });
  const rnaLinks = byRna.targets.length;
  const [from, to] = [0, 1].map(() => new Int32Array(rnaLinks + coding.targets.length));
  from.set(entryRows(byRna));
  to.set(byRna.targets);
  entryRows(coding).forEach((disease, link) => {
    if (positions[disease] < 0) positions[disease] = diseases.push(space.data.diseases[disease]) - 1;
    from[rnaLinks + link] = rnas.length + coding.targets[link];
    to[rnaLinks + link] = positions[disease];
  });
  const genes = [...rnas, ...space.data.genes];
  const byGene = adjacency(genes.length, diseases.length, from, to);
  return { genes, diseases, byGene, byDisease: transpose(byGene) };
}

/** For each of the first `count` genes, the sum of a weight over its diseases. */
export function sumOverDiseases(
  { byGene }: Pick<BipartiteNetwork, 'byGene'>,
  weights: Float64Array,
  count: number,
): Float64Array {
  const { offsets, targets } = byGene;
  const sums = new Float64Array(count);
  for (let gene = 0, at = 0; gene < count; gene++) {
    let sum = 0;
    for (const end = offsets[gene + 1]; at < end; at++) sum += weights[targets[at]];
    sums[gene] = sum;
  }
  return sums;
}
