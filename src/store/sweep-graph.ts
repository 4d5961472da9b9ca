import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import type { Lease } from './lease.js';

/** Takes back whatever an interrupted write left after the published version. */
export async function undoUnpublished(lease: Lease, version: number): Promise<void> {
  await lease.drain('undo/claims', { version });
  await lease.drain('undo/links', { version }, { LINK: RELATIONSHIP_TYPES });
  await lease.drain('undo/entities', { version });
  await lease.write('undo/finish');
}

/** Deletes what only versions older than the grace period could see. False if `goOn` stopped it; the next call resumes. */
export async function sweepGraph(
  lease: Lease,
  graceSeconds: number,
  goOn = (): boolean => true,
): Promise<boolean> {
  const [raised] = await lease.write<{ floor: number }>('sweep/raise-floor', {
    graceMilliseconds: graceSeconds * 1000,
  });
  if (!raised) return true;
  const { floor } = raised;
  for (const part of ['links', 'claims', 'entity-records', 'entities', 'blobs']) {
    if (!(await lease.drain(`sweep/${part}`, { floor }, { LINK: RELATIONSHIP_TYPES }, async () => goOn())))
      return false;
  }
  // Last, since a version below the floor is the sign of an unfinished sweep.
  return lease.drain('sweep/versions', { floor });
}
