import { RNA_KINDS } from '../domain/kind.js';
import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import { DEFAULT_METHOD } from './predict/method-choice.js';
import { remember } from './remember.js';
import { DEFAULT_MEASURE, similarityFor } from './similarity/measure-choice.js';
import { WALKED_TYPES } from './traverse/graph-link.js';
import { pathNetwork } from './traverse/path-network.js';
import type { View } from './view.js';

const searched = new WeakMap<object, unknown>();

/** Builds what the first requests would otherwise wait for. Each step is free once it is done. */
export async function warm(view: View, isSettled: boolean): Promise<void> {
  const { graph } = view;
  await Promise.all(RELATIONSHIP_TYPES.map((type) => graph.links(type)));
  remember(searched, graph.catalogue, () => graph.catalogue.search('warm up', { limit: 1 }));
  if (!view.run) return;
  await similarityFor(view, DEFAULT_MEASURE);
  for (const kind of RNA_KINDS) {
    const stage = await view.rnaStage(kind);
    if (stage.indexOf.size > 0) stage.model(DEFAULT_METHOD);
  }
  if (isSettled) await pathNetwork(graph, WALKED_TYPES);
}
