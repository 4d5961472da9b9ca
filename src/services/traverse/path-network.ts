import { LRUCache } from 'lru-cache';
import { entryRows, weightedAdjacency } from '../../domain/adjacency.js';
import type { WeightedAdjacency } from '../../domain/adjacency.js';
import type { Graph } from '../graph/graph.js';
import type { EvidenceFilter } from '../links/evidence.js';
import { pacer } from '../pacer.js';
import { remember } from '../remember.js';
import { compileLinks } from './compile-links.js';
import type { WalkedType } from './graph-link.js';

export interface PathNetwork {
  /** In order of id, so that every process lists equal paths in the same order. */
  ids: string[];
  links: WeightedAdjacency;
}

/** Links as columns, whose ends index `subjects` and `objects`. */
interface Layer {
  subjects: string[];
  objects: string[];
  from: Int32Array;
  to: Int32Array;
  strengths: Float64Array;
}

// One cache for all versions, since a network is as large as the graph.
const networks = new LRUCache<string, Promise<PathNetwork>>({ max: 3 });
const keys = new WeakMap<Graph, number>();
let lastKey = 0;

/** The links of some types as one symmetric network, each with a strength of at most 1. */
export function pathNetwork(
  graph: Graph,
  types: readonly WalkedType[],
  evidence?: EvidenceFilter | null,
): Promise<PathNetwork> {
  const key = JSON.stringify([remember(keys, graph, () => ++lastKey), types, evidence ?? {}]);
  return remember(networks, key, async () => {
    const pace = pacer();
    const layers: Layer[] = [];
    for (const type of types) layers.push(...(await layerOf(graph, type, evidence)));
    const ids = [...new Set(layers.flatMap((layer) => layer.subjects.concat(layer.objects)))].sort();
    const indexOf = new Map(ids.map((id, index) => [id, index]));
    const size = layers.reduce((count, layer) => count + layer.from.length, 0);
    const [from, to, weights] = [
      new Int32Array(2 * size),
      new Int32Array(2 * size),
      new Float64Array(2 * size),
    ];
    let at = 0;
    for (const layer of layers) {
      await pace();
      const [subjects, objects] = [layer.subjects, layer.objects].map((own) =>
        own.map((id) => indexOf.get(id)!),
      );
      for (let link = 0; link < layer.from.length; link++, at++) {
        from[at] = to[size + at] = subjects[layer.from[link]];
        to[at] = from[size + at] = objects[layer.to[link]];
        weights[at] = weights[size + at] = layer.strengths[link];
      }
    }
    await pace();
    return { ids, links: weightedAdjacency(ids.length, ids.length, from, to, weights) };
  });
}

/** A link with n papers has strength n / (n + 1). The strongest of a gene network counts as one paper. */
async function layerOf(graph: Graph, type: WalkedType, evidence?: EvidenceFilter | null): Promise<Layer[]> {
  if (type === 'GENE_GENE') {
    const network = (await graph.network())?.links;
    if (!network) return [];
    const largest = network.weights.reduce((a, b) => Math.max(a, b), 0) || 1;
    const strengths = network.weights.map((weight) => weight / largest / 2);
    return [
      { subjects: network.ids, objects: network.ids, from: network.subjects, to: network.objects, strengths },
    ];
  }
  const { subjects, objects, bySubject } = await compileLinks(graph, type, evidence);
  const strengths = bySubject.weights.map((papers) => (type === 'IS_A' ? 1 : papers / (papers + 1)));
  return [{ subjects, objects, from: entryRows(bySubject), to: bySubject.targets, strengths }];
}
