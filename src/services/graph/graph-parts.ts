import { LRUCache } from 'lru-cache';
import type { StoredClaim } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import { RELATIONSHIP_TYPES } from '../../domain/link-type.js';
import type { RelationshipType } from '../../domain/link-type.js';
import type { PackedLinks } from '../../domain/link.js';
import type { Manifest } from '../../domain/manifest.js';
import type { Authority } from '../../naming/authority.js';
import { Catalogue } from '../../naming/catalogue.js';
import { readBlob } from '../../store/blobs.js';
import type { Executor } from '../../store/executor.js';
import { readHead } from '../../store/head.js';
import { readEntities, readLinks } from '../../store/read-graph.js';
import type { VersionSpan } from '../../store/read-graph.js';
import { remember } from '../remember.js';
import { LinkTable } from './link-table.js';
import { dictionaryKeys, loadAuthority } from './load-authority.js';
import { PackedTable } from './packed-table.js';
import { Revisions } from './revisions.js';

const MOST_SHARED = 1000;
const CLAIM_BYTES = 32 * 2 ** 20;

/** The entities of a version. Where it changes a few and removes none, it shares the last one's indexes. */
interface EntityRevision {
  entities: ReadonlyMap<string, Entity>;
  catalogue?: { value: Catalogue; authority: () => Authority };
}

/** The parts of one store's graph that this process holds in memory, shared between versions. */
export class GraphParts {
  /** Claims that were shown lately. An id is a hash of the content, so none goes stale. */
  readonly claims = new LRUCache<string, StoredClaim>({
    maxSize: CLAIM_BYTES,
    sizeCalculation: ({ sentence }) => 500 + 2 * (sentence?.length ?? 0),
  });
  private readonly entities: Revisions<EntityRevision>;
  private readonly tables: Record<RelationshipType, Revisions<LinkTable>>;
  private readonly packedTables = new LRUCache<string, Promise<PackedTable>>({ max: 8 });
  private readonly authorities = new LRUCache<string, Promise<() => Authority>>({ max: 2 });

  constructor(readonly executor: Executor) {
    const readFloor = async (): Promise<number> => (await readHead(executor))?.floor ?? Infinity;
    this.entities = new Revisions<EntityRevision>(
      { entities: new Map() },
      (base, span) => this.advanceEntities(base, span),
      readFloor,
    );
    const revisionsOf = (type: RelationshipType): Revisions<LinkTable> =>
      new Revisions(
        LinkTable.EMPTY,
        async (base, span) => base.with(await readLinks(executor, type, span)),
        readFloor,
      );
    this.tables = Object.fromEntries(
      RELATIONSHIP_TYPES.map((type) => [type, revisionsOf(type)]),
    ) as GraphParts['tables'];
  }

  async catalogue(manifest: Manifest): Promise<Catalogue> {
    const { changedIn, version } = manifest;
    for (const type of RELATIONSHIP_TYPES) this.tables[type].confirm(changedIn[type] ?? 0, version);
    this.entities.confirm(changedIn.ENTITIES ?? 0, version);
    const keys = dictionaryKeys(manifest.sources);
    const [revision, authority] = await Promise.all([
      this.entities.at(changedIn.ENTITIES ?? 0, version),
      remember(this.authorities, keys.join(), () => loadAuthority(this.executor, keys)),
    ]);
    if (revision.catalogue?.authority !== authority) {
      revision.catalogue = { value: new Catalogue([...revision.entities.values()], authority), authority };
    }
    return revision.catalogue.value;
  }

  links(manifest: Manifest, type: RelationshipType): Promise<LinkTable> {
    return this.tables[type].at(manifest.changedIn[type] ?? 0, manifest.version);
  }

  packed(blob: string): Promise<PackedTable> {
    return remember(
      this.packedTables,
      blob,
      async () => new PackedTable(await readBlob<PackedLinks>(this.executor, blob)),
    );
  }

  private async advanceEntities(base: EntityRevision, span: VersionSpan): Promise<EntityRevision> {
    const entities = new Map(base.entities);
    const changes = await readEntities(this.executor, span);
    for (const [id, entity] of changes) {
      if (entity) entities.set(id, entity);
      else entities.delete(id);
    }
    const added = [...changes.values()].filter((entity) => entity !== undefined);
    if (!base.catalogue || added.length < changes.size || added.length > MOST_SHARED) return { entities };
    return { entities, catalogue: { ...base.catalogue, value: base.catalogue.value.with(added) } };
  }
}
