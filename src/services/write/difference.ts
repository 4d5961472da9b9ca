import { isDeepStrictEqual } from 'node:util';
import type { Entity } from '../../domain/entity.js';
import type { EntityChange, GraphChange, LinkChange } from '../../domain/graph-change.js';
import { ENTITY_KINDS } from '../../domain/entity.js';
import { RELATIONSHIP_TYPES } from '../../domain/link-type.js';
import type { Citation, Link } from '../../domain/link.js';
import type { Projection } from '../../domain/projection.js';
import type { Graph } from '../graph/graph.js';
import type { LinkTable } from '../graph/link-table.js';

/** What must be written to turn the published graph into a projection. */
export async function difference(graph: Graph, projection: Projection): Promise<Omit<GraphChange, 'claims'>> {
  const links: GraphChange['links'] = {};
  for (const type of RELATIONSHIP_TYPES)
    links[type] = linkDifference(await graph.links(type), projection.links[type]);
  return { entities: entityDifference(graph, projection.entities), links };
}

function entityDifference({ catalogue }: Graph, entities: Entity[]): EntityChange {
  const kept = new Set(entities.map((entity) => entity.id));
  const isUpdated = (entity: Entity): boolean => {
    const before = catalogue.get(entity.id);
    return before !== undefined && !isDeepStrictEqual(before, JSON.parse(JSON.stringify(entity)));
  };
  return {
    added: entities.filter((entity) => !catalogue.get(entity.id)),
    updated: entities.filter(isUpdated),
    removed: ENTITY_KINDS.flatMap((kind) => catalogue.ofKind(kind)).filter((entity) => !kept.has(entity.id)),
  };
}

function linkDifference(table: LinkTable, links: Link[]): LinkChange {
  if (table.size === 0) return { added: links, removed: [] };
  const keyOf = (link: Link): string => `${link.subject}\t${link.object}`;
  const outdated = new Map(table.all().map((link) => [keyOf(link), link]));
  const added = links.filter((link) => {
    const key = keyOf(link);
    const before = outdated.get(key);
    return !(before && sameCitations(before.citations, link.citations) && outdated.delete(key));
  });
  return { added, removed: [...outdated.values()] };
}

/** A claim's id fixes its content, so only the way it resolved can differ. */
function sameCitations(a: Citation[], b: Citation[]): boolean {
  return (
    a.length === b.length &&
    a.every((one, at) => one.claim === b[at].claim && one.approximate === b[at].approximate)
  );
}
