import type { StoredClaim } from '../domain/claim.js';
import type { Entity } from '../domain/entity.js';
import type { LinkChange } from '../domain/graph-change.js';
import type { RelationshipType } from '../domain/link-type.js';
import type { Citation } from '../domain/link.js';
import type { Manifest } from '../domain/manifest.js';
import { fromClaimRow } from './claim-row.js';
import type { ClaimRow } from './claim-row.js';
import type { Executor } from './executor.js';

/** The changes after one version, up to and including another. After 0, they are the whole graph. */
export interface VersionSpan {
  after: number;
  version: number;
}

export async function readManifests(executor: Executor, first: number, last: number): Promise<Manifest[]> {
  const rows = await executor.load<{ manifest: string }>('graph/manifests', { first, last });
  return rows.map((row) => JSON.parse(row.manifest) as Manifest);
}

/** Each entity that changed, or undefined where it was removed. */
export async function readEntities(
  executor: Executor,
  span: VersionSpan,
): Promise<Map<string, Entity | undefined>> {
  const rows = await executor.load<{ id: string; record: string }>('graph/entities', { ...span });
  return new Map(rows.map(({ id, record }) => [id, record ? (JSON.parse(record) as Entity) : undefined]));
}

export async function readLinks(
  executor: Executor,
  type: RelationshipType,
  span: VersionSpan,
): Promise<LinkChange> {
  type Row = { subject: string; object: string; citations: string | null };
  const [added, removed] = await Promise.all([
    executor.load<Row>('graph/links-added', { ...span }, { LINK: type }),
    span.after > 0 ? executor.load<Row>('graph/links-removed', { ...span }, { LINK: type }) : [],
  ]);
  return {
    added: added.map(({ subject, object, citations }) => ({
      subject,
      object,
      citations: citations ? (JSON.parse(citations) as Citation[]) : [],
    })),
    removed,
  };
}

/** Every claim, without its free text. */
export async function readClaims(executor: Executor, version: number): Promise<StoredClaim[]> {
  const rows = await executor.load<{ claim: ClaimRow }>('graph/claims', { version });
  return rows.map((row) => fromClaimRow(row.claim));
}

export async function readClaimsById(
  executor: Executor,
  version: number,
  ids: readonly string[],
): Promise<Map<string, StoredClaim>> {
  const rows = await executor.read<{ claim: ClaimRow }>('graph/claims-by-id', { version, ids });
  return new Map(rows.map((row) => [row.claim[0], fromClaimRow(row.claim)]));
}
