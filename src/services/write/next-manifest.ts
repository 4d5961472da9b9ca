import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';
import type { GraphChange } from '../../domain/graph-change.js';
import { LINK_TYPES, isPacked } from '../../domain/link-type.js';
import type { Counts, GraphPart, Manifest } from '../../domain/manifest.js';
import type { Graph } from '../graph/graph.js';

/** The manifest that follows from a change: its counts, and which parts readers must load again. */
export async function nextManifest(
  graph: Graph,
  { entities, links }: GraphChange,
  { sources, packed }: Pick<Manifest, 'sources' | 'packed'>,
): Promise<Manifest> {
  const before = graph.manifest;
  const version = before.version + 1;
  const changed: GraphPart[] = [];
  const counts: Counts = structuredClone(before.counts);

  const oldEntities = [...entities.removed, ...entities.updated.map((entity) => graph.entity(entity.id))];
  const newEntities = [...entities.added, ...entities.updated];
  for (const [list, step] of [
    [oldEntities, -1],
    [newEntities, 1],
  ] as const) {
    for (const entity of list) {
      counts.entities[entity.kind] = (counts.entities[entity.kind] ?? 0) + step;
      if (isTerm(entity)) counts.entities.TERM = (counts.entities.TERM ?? 0) + step;
    }
  }
  const termIds = (list: Entity[]): string =>
    list
      .filter(isTerm)
      .map((term) => term.id)
      .sort()
      .join();
  if (oldEntities.length + newEntities.length > 0) changed.push('ENTITIES');
  if (termIds(oldEntities) !== termIds(newEntities)) changed.push('TERMS');

  for (const type of LINK_TYPES) {
    if (isPacked(type)) {
      const [was, is] = [before.packed, packed].map((all) => all.filter((entry) => entry.type === type));
      counts.links[type] = is.reduce((sum, entry) => sum + entry.links, 0);
      if (was.map((entry) => entry.blob).join() !== is.map((entry) => entry.blob).join()) changed.push(type);
      continue;
    }
    const { added = [], removed = [] } = links[type] ?? {};
    if (added.length + removed.length === 0) continue;
    changed.push(type);
    counts.links[type] = (counts.links[type] ?? 0) + added.length - removed.length;
    if (type === 'IS_A') continue;
    const table = await graph.links(type);
    counts.claims[type] =
      (counts.claims[type] ?? 0) +
      added.reduce((sum, link) => sum + link.citations.length, 0) -
      removed.reduce((sum, link) => sum + table.between(link.subject, link.object)!.citations.length, 0);
  }
  const changedIn = { ...before.changedIn, ...Object.fromEntries(changed.map((part) => [part, version])) };
  return {
    version,
    sources: sources.toSorted((a, b) => compareText(a.name, b.name)),
    packed,
    changedIn,
    counts,
  };
}

function isTerm(entity: Entity): boolean {
  return entity.kind === 'DISEASE' && entity.identified;
}
