import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import { sweepBlobs } from './blobs.js';
import type { Lease } from './lease.js';
import { readManifests } from './read-graph.js';

/** Takes back whatever an interrupted write left after the published version. */
export async function undoUnpublished(lease: Lease, version: number): Promise<void> {
  await lease.drain('undo/claims', { version });
  await lease.drain('undo/links', { version }, { LINK: RELATIONSHIP_TYPES });
  await lease.drain('undo/entities', { version });
}

/** Deletes what only versions older than the grace period could see. */
export async function sweepGraph(lease: Lease, graceSeconds: number): Promise<void> {
  const [raised] = await lease.write<{ floor: number }>('sweep/raise-floor', {
    graceMilliseconds: graceSeconds * 1000,
  });
  if (!raised) return;
  const { floor } = raised;
  await lease.drain('sweep/links', { floor }, { LINK: RELATIONSHIP_TYPES });
  for (const part of ['claims', 'entity-records', 'entities', 'versions']) {
    await lease.drain(`sweep/${part}`, { floor });
  }
  const manifests = await readManifests(lease.executor, floor, Number.MAX_SAFE_INTEGER);
  const inUse = manifests.flatMap(({ sources, packed }) => [
    ...sources.flatMap((source) => source.files.flatMap((file) => file.dictionary ?? file.edges ?? [])),
    ...packed.map((entry) => entry.blob),
  ]);
  await sweepBlobs(lease, 'write', new Set(inUse));
}
