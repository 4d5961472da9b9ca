import type { EdgeList, StoredClaim } from '../../domain/claim.js';
import type { Dictionary } from '../../domain/dictionary.js';
import type { Source } from '../../domain/manifest.js';
import type { Progress } from '../../domain/progress.js';
import { Authority } from '../../naming/authority.js';
import { project } from '../../naming/project.js';
import { encodeBlob, readBlob } from '../../store/blobs.js';
import type { Blob } from '../../store/blobs.js';
import { readClaims } from '../../store/read-graph.js';
import type { Graph } from '../graph/graph.js';
import { dictionaryKeys, shippedMappings } from '../graph/load-authority.js';
import { difference } from './difference.js';
import type { Draft } from './write-graph.js';

/** A dictionary or edge list that is not stored yet. */
export interface Attachment extends Blob {
  value: Dictionary | EdgeList;
}

/** Adds a value to the attachments, and gives the key by which a file refers to it. */
export function attach(attachments: Attachment[], value?: Attachment['value']): string | undefined {
  if (!value) return undefined;
  const blob = encodeBlob('write', value);
  attachments.push({ ...blob, value });
  return blob.key;
}

export interface SourceEdit {
  /** All the sources of the next version. */
  sources: Omit<Source, 'claims'>[];
  /** The sources whose earlier claims go, unless `claims` has them again. */
  dropped: ReadonlySet<string>;
  claims: readonly StoredClaim[];
  attachments: readonly Attachment[];
}

export interface Reprojection {
  draft: Draft;
  projection: ReturnType<typeof project>;
  authority: Authority;
  /** The ids of the claims that stay from before. */
  kept: ReadonlySet<string>;
}

/** Resolves every claim again, old and new. That is why the graph does not depend on the order of imports. */
export async function reproject(graph: Graph, edit: SourceEdit, progress: Progress): Promise<Reprojection> {
  progress('Reading the graph');
  const load = async <T>(key: string): Promise<T> =>
    (edit.attachments.find((attachment) => attachment.key === key)?.value as T) ??
    readBlob<T>(graph.executor, key);
  const stored = graph.version > 0 ? await readClaims(graph.executor, graph.version) : [];
  const dictionaries = await Promise.all(dictionaryKeys(edit.sources).map(load<Dictionary>));
  const edgeLists = await Promise.all(
    edit.sources.flatMap(({ name, files }) =>
      files
        .flatMap((file) => file.edges ?? [])
        .map(async (key) => ({ source: name, edges: await load<EdgeList>(key) })),
    ),
  );

  const incoming = new Map(edit.claims.map((claim) => [claim.id, claim]));
  const stays = (claim: StoredClaim): boolean => !edit.dropped.has(claim.source) || incoming.has(claim.id);
  const staying = stored.filter(stays);
  const kept = new Set(staying.map((claim) => claim.id));
  const added = [...incoming.values()].filter((claim) => !kept.has(claim.id));
  const removed = stored.filter((claim) => !stays(claim)).map((claim) => claim.id);
  const claims = staying.concat(added);

  progress('Resolving names');
  const authority = new Authority(dictionaries, await shippedMappings());
  const projection = project(authority, claims, edgeLists);
  const packed = projection.packed.map((links) => ({ links, blob: encodeBlob('write', links) }));
  const claimCounts = new Map<string, number>();
  for (const { source } of claims) claimCounts.set(source, (claimCounts.get(source) ?? 0) + 1);
  const draft: Draft = {
    sources: edit.sources.map((source) => ({ ...source, claims: claimCounts.get(source.name) ?? 0 })),
    packed: packed.map(({ links: { type, source, subjects }, blob }) => ({
      type,
      source,
      links: subjects.length,
      blob: blob.key,
    })),
    change: { claims: { added, removed }, ...(await difference(graph, projection)) },
    blobs: [...edit.attachments, ...packed.map(({ blob }) => blob)],
  };
  return { draft, projection, authority, kept };
}
