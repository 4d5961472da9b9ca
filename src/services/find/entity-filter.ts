import type { Entity } from '../../domain/entity.js';
import type { EntityKind, Kind } from '../../domain/kind.js';
import type { Graph } from '../graph/graph.js';
import { withDescendants } from '../graph/lineage.js';
import { findEntity } from './find-entity.js';

export interface EntityFilter {
  among?: readonly string[] | null;
  identifiedOnly?: boolean | null;
  /** For diseases: branches of the ontology. */
  within?: readonly string[] | null;
  outside?: readonly string[] | null;
}

export async function entityTest(
  graph: Graph,
  kind: Kind | EntityKind,
  filter: EntityFilter | null | undefined,
): Promise<(entity: Entity) => boolean> {
  const branch = async (terms: EntityFilter['within']): Promise<Set<string> | undefined> => {
    if (!terms) return undefined;
    const isA = await graph.links('IS_A');
    const roots = new Set(terms.map((term) => findEntity(graph, 'TERM', term).id));
    return new Set([...roots].flatMap((root) => [...withDescendants(isA, root)]));
  };
  const among = filter?.among && new Set(filter.among.map((text) => findEntity(graph, kind, text).id));
  const [within, outside] = [await branch(filter?.within), await branch(filter?.outside)];
  // A local disease has no place in the ontology, so it is not known to lie outside a branch either.
  const identifiedOnly = filter?.identifiedOnly || Boolean(outside?.size);
  return ({ id, identified }) =>
    (identified || !identifiedOnly) &&
    (!among || among.has(id)) &&
    (!within || within.has(id)) &&
    !outside?.has(id);
}
