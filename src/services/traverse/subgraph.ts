import type { Entity } from '../../domain/entity.js';
import { linkCounter } from '../find/list-entities.js';
import type { Graph } from '../graph/graph.js';
import { linkKey } from './graph-link.js';
import type { GraphLink } from './graph-link.js';

export interface Subgraph {
  nodes: { entity: Entity; linkCount: number }[];
  edges: GraphLink[];
}

/** Each link once, and each entity once: the given ones first, then the ends of the links. */
export async function subgraphOf(graph: Graph, entities: Entity[], links: GraphLink[]): Promise<Subgraph> {
  const countLinks = await linkCounter(graph);
  const all = [...entities, ...links.flatMap((link) => [link.subject, link.object])];
  return {
    nodes: [...new Map(all.map((entity) => [entity.id, entity])).values()].map((entity) => ({
      entity,
      linkCount: countLinks(entity),
    })),
    edges: [...new Map(links.map((link) => [linkKey(link), link])).values()],
  };
}
