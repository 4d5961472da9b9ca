import { isDeepStrictEqual } from 'node:util';
import type { Entity } from '../domain/entity.js';
import type { EntityChange } from '../domain/graph-change.js';
import { CLAIM_TYPES } from '../domain/link-type.js';
import type { Projection } from '../domain/projection.js';
import type { Catalogue } from './catalogue.js';
import { extendEntity } from './extend-entity.js';

/**
 * How the entities of a graph change when some claims, projected on their own, are added to it. Undefined
 * where they might rename or merge what is there, which only projecting all claims together can settle.
 */
export function absorb(catalogue: Catalogue, { entities, links }: Projection): EntityChange | undefined {
  const linked = new Set(
    CLAIM_TYPES.flatMap((type) => links[type].flatMap((link) => [link.subject, link.object])),
  );
  const change: EntityChange = { added: [], updated: [], removed: [] };
  for (const entity of entities.filter(({ id }) => linked.has(id))) {
    const before = catalogue.get(entity.id);
    const after = before ? extendEntity(before, entity) : entity;
    const newIds = idsOf(after).filter((id) => !before || !idsOf(before).includes(id));
    const isSettled =
      after.name === entity.name &&
      entity.synonyms.every((synonym) => after.synonyms.includes(synonym)) &&
      (entity.identified || entity.xrefs.length === 0) &&
      newIds.every((id) => catalogue.knownBy(entity.kind, id).every((other) => other.id === entity.id));
    if (!isSettled) return undefined;
    if (!before) change.added.push(after);
    else if (!isDeepStrictEqual(before, after)) change.updated.push(after);
  }
  return change;
}

function idsOf({ id, formerIds, xrefs }: Entity): string[] {
  return [id, ...formerIds, ...xrefs];
}
