import type { Entity } from '../../domain/entity.js';
import { compareNames } from '../find/compare-names.js';
import type { Graph } from '../graph/graph.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import type { LinkTable } from '../graph/link-table.js';

const RELATIONS = {
  parents: (isA, id) => isA.of('subject', id).map((link) => link.object),
  children: (isA, id) => isA.of('object', id).map((link) => link.subject),
  ancestors: (isA, id) => [...withAncestors(isA, id)].slice(1),
  descendants: (isA, id) => [...withDescendants(isA, id)].slice(1),
} satisfies Record<string, (isA: LinkTable, id: string) => string[]>;

export type TermRelation = keyof typeof RELATIONS;

/** In order of name. */
export async function relatedTerms(graph: Graph, id: string, relation: TermRelation): Promise<Entity[]> {
  return RELATIONS[relation](await graph.links('IS_A'), id)
    .map((term) => graph.entity(term))
    .sort(compareNames);
}
