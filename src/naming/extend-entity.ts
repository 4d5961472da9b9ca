import type { Entity } from '../domain/entity.js';

export function sortedSet(texts: readonly string[], except?: string): string[] {
  return texts.toSorted().filter((text, at, all) => text !== '' && text !== except && text !== all[at - 1]);
}

/** The entity with further names and ids. A spelling that differs only in case adds nothing. */
export function extendEntity(entity: Entity, more: Pick<Entity, 'synonyms' | 'xrefs' | 'formerIds'>): Entity {
  const spelled = new Set([entity.name, ...entity.synonyms].map((text) => text.toLowerCase()));
  const added = sortedSet(more.synonyms).filter(
    (text) => !spelled.has(text.toLowerCase()) && spelled.add(text.toLowerCase()),
  );
  return {
    ...entity,
    synonyms: sortedSet([...entity.synonyms, ...added]),
    xrefs: sortedSet([...entity.xrefs, ...more.xrefs], entity.id),
    formerIds: sortedSet([...entity.formerIds, ...more.formerIds], entity.id),
  };
}
