import type { Entity } from '../domain/entity.js';
import type { EntityKind } from '../domain/kind.js';
import { lazy, lazyByKey } from './lazy.js';
import { idKey } from './local-id.js';
import { MultiMap } from './multi-map.js';
import { TextIndex } from './text-index.js';

/** A fixed set of entities with its indexes, each built at its first use. */
export class Shelf {
  readonly byId = lazy(() => new Map(this.entities.map((entity) => [entity.id, entity])));
  readonly ofKind = lazyByKey((kind: EntityKind) => this.entities.filter((entity) => entity.kind === kind));
  readonly texts = lazyByKey((kind: EntityKind) => new TextIndex(this.ofKind(kind)));

  readonly byFormerId = lazyByKey((kind: EntityKind) => this.index(kind, (entity) => entity.formerIds));

  /**
   * By the keys of the mentions that became each entity. Former ids hold their names; synonyms would let in
   * names that the authority refuses.
   */
  readonly byMentionKey = lazyByKey((kind: EntityKind) =>
    this.index(kind, (entity) =>
      [entity.id, ...entity.formerIds, ...entity.xrefs].map((id) => idKey(kind, id)),
    ),
  );

  constructor(readonly entities: readonly Entity[]) {}

  private index(kind: EntityKind, keys: (entity: Entity) => string[]): MultiMap<Entity> {
    const index = new MultiMap<Entity>();
    for (const entity of this.ofKind(kind)) for (const key of keys(entity)) index.add(key, entity);
    return index;
  }
}
