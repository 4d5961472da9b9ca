import { range } from 'd3-array';
import { adjacency, entryRows, neighbours, transpose } from '../../domain/adjacency.js';
import { bipartiteNetwork } from '../prediction/bipartite-network.js';
import type { BipartiteNetwork } from '../prediction/bipartite-network.js';
import type { Training } from '../prediction/training.js';

/** The network as the cluster paper built it: the diseases that have an lncRNA, with all their genes. */
export function paperNetwork(training: Training): BipartiteNetwork {
  const whole = bipartiteNetwork(training);
  const { diseases } = training;
  const diseasesOf = range(whole.genes.length).map((gene) =>
    neighbours(whole.byGene, gene).filter((disease) => disease < diseases.length),
  );
  // In order of degree, the loops over a gene's diseases are predictable, and so twice as quick.
  const kept = range(whole.genes.length)
    .filter((gene) => diseasesOf[gene].length > 0)
    .sort((a, b) => diseasesOf[a].length - diseasesOf[b].length);
  const from = kept.flatMap((gene, at) => Array.from(diseasesOf[gene], () => at));
  const to = kept.flatMap((gene) => [...diseasesOf[gene]]);
  return relinked({ genes: kept.map((gene) => whole.genes[gene]), diseases }, from, to);
}

/** The network with a share of its links deleted at random. */
export function thinned(network: BipartiteNetwork, share: number, random: () => number): BipartiteNetwork {
  const [from, to] = [entryRows(network.byGene), network.byGene.targets.slice()];
  const size = Math.round((1 - share) * from.length);
  let kept = 0;
  for (let link = 0; link < from.length; link++) {
    if (random() * (from.length - link) >= size - kept) continue;
    from[kept] = from[link];
    to[kept++] = to[link];
  }
  return relinked(network, from.subarray(0, kept), to.subarray(0, kept));
}

const SWAPS_PER_LINK = 10;

/** A random network in which every node keeps its degree, by swapping the diseases of pairs of links. */
export function rewired(network: BipartiteNetwork, random: () => number): BipartiteNetwork {
  const [from, to] = [entryRows(network.byGene), network.byGene.targets.slice()];
  const width = network.diseases.length;
  const linked = new Uint8Array(network.genes.length * width);
  from.forEach((gene, link) => (linked[gene * width + to[link]] = 1));
  for (let swap = 0; swap < SWAPS_PER_LINK * from.length; swap++) {
    const a = swap % from.length;
    const b = Math.floor(random() * from.length);
    const [rowA, rowB, s, t] = [from[a] * width, from[b] * width, to[a], to[b]];
    if (linked[rowA + t] || linked[rowB + s]) continue;
    linked[rowA + s] = linked[rowB + t] = 0;
    linked[rowA + t] = linked[rowB + s] = 1;
    to[a] = t;
    to[b] = s;
  }
  return relinked(network, from, to);
}

function relinked(
  { genes, diseases }: Pick<BipartiteNetwork, 'genes' | 'diseases'>,
  from: ArrayLike<number>,
  to: ArrayLike<number>,
): BipartiteNetwork {
  const byGene = adjacency(genes.length, diseases.length, from, to);
  return { genes, diseases, byGene, byDisease: transpose(byGene) };
}
