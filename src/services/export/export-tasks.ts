import { bipartiteNetwork } from '../../science/prediction/bipartite-network.js';
import { topPairs } from '../../science/prediction/top-pairs.js';
import type { TopPair } from '../../science/prediction/top-pairs.js';
import type { RnaLinks } from '../../science/prediction/training.js';
import { openSpace } from '../pool/shared-space.js';
import type { SharedSpace } from '../pool/shared-space.js';

export interface TopPairColumns {
  genes: string[];
  diseases: string[];
  columns: Record<keyof TopPair, Float64Array>;
}

/** The cluster paper's list, as columns: copying its rows as objects would stall the server's thread. */
export function topClusterPairs(input: {
  space: SharedSpace;
  links: RnaLinks;
  share: number;
}): TopPairColumns {
  const network = bipartiteNetwork({ ...input.links, codingGenes: true, space: openSpace(input.space) });
  const pairs = topPairs(network, input.links.diseases.length, input.share);
  const [gene, disease, rank, ties, count, score] = (
    ['gene', 'disease', 'rank', 'ties', 'count', 'score'] as const
  ).map((name) => Float64Array.from(pairs, (pair) => pair[name]));
  return {
    genes: network.genes,
    diseases: network.diseases,
    columns: { gene, disease, rank, ties, count, score },
  };
}
