import { groups } from 'd3-array';
import type { Entity } from '../domain/entity.js';
import type { GraphChange } from '../domain/graph-change.js';
import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import type { Link } from '../domain/link.js';
import type { Manifest } from '../domain/manifest.js';
import type { Progress } from '../domain/progress.js';
import { writeBlob } from './blobs.js';
import type { Blob } from './blobs.js';
import { toClaimRow } from './claim-row.js';
import type { Lease } from './lease.js';
import { ENTITY_LABELS } from './statement.js';
import type { Substitutions } from './statement.js';
import { writeBatches } from './write-batches.js';

export interface NextVersion {
  manifest: Manifest;
  change: GraphChange;
  blobs: Blob[];
}

/** Readers find what a larger write changed by a scan. */
const MOST_TOUCHED = 20_000;

/** Writes a change under a version that nobody reads yet, then flips the pointer to it in one step. */
export async function publishVersion(lease: Lease, next: NextVersion, progress: Progress): Promise<void> {
  const { claims, entities, links } = next.change;
  const { version } = next.manifest;
  const total = [claims, entities, ...Object.values(links)]
    .flatMap((part): unknown[][] => Object.values(part))
    .reduce((sum, items) => sum + items.length, entities.updated.length);
  let done = 0;
  const write = <Item>(
    name: string,
    items: readonly Item[],
    toRows: (batch: Item[]) => unknown[],
    substitutions?: Substitutions,
  ): Promise<void> =>
    writeBatches(lease, {
      name: `write/${name}`,
      items,
      toRows,
      substitutions,
      parameters: { version },
      onWritten: (count) => progress('Writing to Neo4j', (done += count), total),
    });
  const writeEntities = async (
    name: string,
    all: Entity[],
    record: (entity: Entity) => string,
  ): Promise<void> => {
    for (const LABELS of Object.values(ENTITY_LABELS)) {
      const items = all.filter((entity) => labelsOf(entity) === LABELS);
      await write(name, items, (batch) => batch.map((entity) => [entity.id, entity.name, record(entity)]), {
        LABELS,
      });
    }
  };

  const writeClaims = async (): Promise<void> => {
    await write('remove-claims', claims.removed, (ids) => ids);
    await write('add-claims', claims.added, (batch) => batch.map(toClaimRow));
    for (const blob of next.blobs) await writeBlob(lease, blob);
  };
  const writeLinks = async (): Promise<void> => {
    await writeEntities('record-entities', [...entities.added, ...entities.updated], JSON.stringify);
    await writeEntities('record-entities', entities.removed, () => '');
    for (const LINK of RELATIONSHIP_TYPES) {
      const { added = [], removed = [] } = links[LINK] ?? {};
      await write('remove-links', removed, (batch) => batch.map((link) => [link.subject, link.object]), {
        LINK,
      });
      await write('add-links', added, linkRows, { LINK });
    }
  };

  await lease.write('write/begin');
  // Claims and links share no node, so the two streams never wait for each other's locks.
  for (const stream of await Promise.allSettled([writeClaims(), writeLinks()])) {
    if (stream.status === 'rejected') throw stream.reason;
  }
  const touched = total <= MOST_TOUCHED ? touchedBy(next.change) : undefined;
  const published = await lease.write('write/publish', {
    version,
    manifest: JSON.stringify(next.manifest),
    touched,
  });
  if (published.length === 0) throw new Error(`Version ${version} does not follow the published one.`);
  await writeEntities('label-entities', entities.updated, () => '');
}

/** The entities that changed, and the subjects of the links that did. */
function touchedBy({ entities, links }: GraphChange): string[] {
  const subjects = Object.values(links).flatMap(({ added, removed }) =>
    [...added, ...removed].map((link) => link.subject),
  );
  const changed = [...entities.added, ...entities.updated, ...entities.removed].map((entity) => entity.id);
  return [...new Set([...subjects, ...changed])];
}

/** A row for each subject, which is then looked up once: its id, and each link's object and citations. */
function linkRows(links: Link[]): unknown[] {
  return groups(links, (link) => link.subject).map(([subject, own]) => [
    subject,
    ...own.flatMap(({ object, citations }) => [
      object,
      citations.length > 0 ? JSON.stringify(citations) : null,
    ]),
  ]);
}

function labelsOf(entity: Entity): string {
  return ENTITY_LABELS[entity.kind === 'DISEASE' && entity.identified ? 'TERM' : entity.kind];
}
