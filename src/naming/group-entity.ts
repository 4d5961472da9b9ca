import { compareText } from '../domain/compare-text.js';
import type { Entity } from '../domain/entity.js';
import { prefixOf } from './curie.js';
import { extendEntity } from './extend-entity.js';
import { effective, type Group, isFaithful, labelled } from './group-usages.js';
import { idFromCurie, localId } from './local-id.js';
import type { Usage } from './register.js';

function commonestName(usages: readonly Usage[]): string | undefined {
  const counts = new Map<string, number>();
  for (const usage of usages) {
    const { name } = effective(usage);
    if (name) counts.set(name, (counts.get(name) ?? 0) + usage.count);
  }
  return [...counts].sort(([a, m], [b, n]) => n - m || compareText(a, b))[0]?.[0];
}

function localEntity({ id: anchor, usages }: Group): Entity {
  const [{ kind }] = usages;
  const name = commonestName(usages);
  const curie = anchor ?? usages.flatMap((usage) => effective(usage).ids).sort()[0];
  const id = name && !anchor ? localId(kind, name) : idFromCurie(kind, curie);
  const label = usages.map(labelled).find((mention) => mention.name)?.name;
  const identified = kind === 'PROCESS' && anchor !== undefined;
  return { id, kind, name: name ?? label ?? curie, identified, synonyms: [], xrefs: [], formerIds: [] };
}

/** The entity of a group, with the names and ids under which its claims know it. */
export function groupEntity(group: Group, primaryPrefix?: string): Entity {
  const [{ finding, kind }] = group.usages;
  const entity = finding.status === 'KNOWN' ? finding.entity : localEntity(group);
  const faithful = group.usages.filter(isFaithful).map(labelled);
  const primary = (id: string): boolean => prefixOf(id) === primaryPrefix;
  return extendEntity(entity, {
    synonyms: faithful.map(({ name }) => name),
    // A retired DOID is a former id, and no reference to another vocabulary.
    xrefs: faithful.flatMap(({ ids }) => ids).filter((id) => prefixOf(id) !== prefixOf(entity.id)),
    formerIds: group.usages.flatMap((usage) => {
      const { name, ids } = labelled(usage);
      const own = usage.finding;
      if (own.status === 'KNOWN' && own.conflict) return [];
      if (own.status === 'KNOWN' && own.filed) return ids.filter(primary);
      return name
        ? [localId(kind, name), ...ids.filter(primary)]
        : [idFromCurie(kind, ids.find(primary) ?? ids[0])];
    }),
  });
}
