import type { StoredClaim } from '../domain/claim.js';
import type { Entity } from '../domain/entity.js';
import type { LinkChange } from '../domain/graph-change.js';
import type { RelationshipType } from '../domain/link-type.js';
import type { Citation, Link } from '../domain/link.js';
import type { Manifest } from '../domain/manifest.js';
import { sweptMeanwhile } from '../domain/nosograph-error.js';
import { fromClaimRow } from './claim-row.js';
import type { ClaimRow } from './claim-row.js';
import type { Executor } from './executor.js';

/** The changes after one version, up to and including another. After 0, they are the whole graph. */
export interface VersionSpan {
  after: number;
  version: number;
}

export async function readManifest(executor: Executor, version: number): Promise<Manifest> {
  const [row] = await executor.load<{ manifest: string }>('graph/manifest', { version });
  if (row) return JSON.parse(row.manifest) as Manifest;
  throw sweptMeanwhile();
}

/** Each entity that changed, or undefined where it was removed. */
export async function readEntities(
  executor: Executor,
  span: VersionSpan,
): Promise<Map<string, Entity | undefined>> {
  const parameters = { ...span, ids: await touchedIn(executor, span) };
  const toEntry = ({ id, record }: { id: string; record: string }): [string, Entity | undefined] => {
    const entity = record ? (JSON.parse(record) as Entity) : undefined;
    return [entity?.id ?? id, entity];
  };
  return new Map(await executor.scan(['graph/entities', parameters], toEntry));
}

export async function readLinks(
  executor: Executor,
  type: RelationshipType,
  span: VersionSpan,
): Promise<LinkChange> {
  // Millions of links then share their ids and the names of their sources.
  const texts = new Map<string, string>();
  const shared = (text: string): string => texts.get(text) ?? (texts.set(text, text), text);
  const toLink = (row: {
    subject: string;
    object: string;
    citations: string | null;
  }): LinkChange['removed'][number] => {
    const [subject, object] = [shared(row.subject), shared(row.object)];
    if (row.citations === null) return { subject, object };
    const citations = JSON.parse(row.citations) as Citation[];
    for (const citation of citations) citation.source = shared(citation.source);
    return { subject, object, citations } as Link;
  };
  const parameters = { ...span, ids: await touchedIn(executor, span) };
  const links = await executor.scan(['graph/links', parameters, { LINK: type }], toLink);
  return {
    added: links.filter((link): link is Link => 'citations' in link),
    removed: links.filter((link) => !('citations' in link)),
  };
}

/** The entities that the versions of a span changed or gave other links, if each version lists them. */
async function touchedIn(executor: Executor, span: VersionSpan): Promise<string[] | undefined> {
  if (span.after === 0) return undefined;
  const lists = await executor.load<{ ids: string[] }>('graph/touched', { ...span });
  return lists.length === span.version - span.after
    ? [...new Set(lists.flatMap(({ ids }) => ids))]
    : undefined;
}

/** Every claim, without its free text. */
export function readClaims(executor: Executor, version: number): Promise<StoredClaim[]> {
  return executor.scan(['graph/claims', { version }], (row: { claim: ClaimRow }) => fromClaimRow(row.claim));
}

export async function readClaimsById(
  executor: Executor,
  version: number,
  ids: readonly string[],
): Promise<Map<string, StoredClaim>> {
  const rows = await executor.read<{ claim: ClaimRow }>('graph/claims-by-id', { version, ids });
  return new Map(rows.map((row) => [row.claim[0], fromClaimRow(row.claim)]));
}
