import { CLAIM_TYPES } from '../../domain/link-type.js';
import type { Progress } from '../../domain/progress.js';
import { absorb } from '../../naming/absorb.js';
import { project } from '../../naming/project.js';
import type { Graph } from '../graph/graph.js';
import { editLinks } from './edit-links.js';
import type { Reprojection, SourceEdit } from './reproject.js';

/** Beyond this, looking up each claim costs about what reading them all does. */
const MOST_CLAIMS = 20_000;

/**
 * The same result as `reproject`, at the cost of the new claims alone. Undefined where an edit does more than
 * add claims whose names are settled.
 */
export async function extendGraph(
  graph: Graph,
  edit: SourceEdit,
  progress: Progress,
): Promise<Reprojection | undefined> {
  const { sources, packed } = graph.manifest;
  const onlyAdds = sources.length > 0 && edit.dropped.size === 0 && edit.attachments.length === 0;
  if (!onlyAdds || edit.claims.length > MOST_CLAIMS) return undefined;
  progress('Resolving names');
  const claims = [...new Map(edit.claims.map((claim) => [claim.id, claim])).values()];
  const stored = await Promise.all(claims.map((claim) => graph.claim(claim.id)));
  const added = claims.filter((_, at) => !stored[at]);
  const authority = graph.catalogue.authority();
  const projection = project(authority, added, []);
  const entities = absorb(graph.catalogue, projection);
  if (!entities) return undefined;

  const edits = CLAIM_TYPES.flatMap((type) =>
    projection.links[type].flatMap(({ citations, ...ends }) =>
      citations.map((add) => ({ type, ...ends, add })),
    ),
  );
  const claimCount = (name: string): number =>
    (sources.find((source) => source.name === name)?.claims ?? 0) +
    added.filter(({ source }) => source === name).length;
  const draft = {
    sources: edit.sources.map((source) => ({ ...source, claims: claimCount(source.name) })),
    packed,
    change: { claims: { added, removed: [] }, entities, links: await editLinks(graph, edits) },
    blobs: [],
  };
  return { draft, projection, authority, kept: new Set(stored.flatMap((claim) => claim?.id ?? [])) };
}
