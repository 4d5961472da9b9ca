import type { Entity } from '../../domain/entity.js';
import type { GraphChange } from '../../domain/graph-change.js';
import { CLAIM_TYPES } from '../../domain/link-type.js';
import { linkCounter } from '../find/list-entities.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';
import { WRITE_WAIT_SECONDS } from './add-claims.js';
import { editLinks } from './edit-links.js';
import type { CitationEdit } from './edit-links.js';
import { writeGraph } from './write-graph.js';

/** Returns the ids that were there. One that is gone already is no error, so a client may safely try again. */
export function retractClaims(app: Nosograph, ids: readonly string[]): Promise<string[]> {
  return writeGraph(app, { waitSeconds: WRITE_WAIT_SECONDS }, async (graph) => {
    const found = await Promise.all([...new Set(ids)].map((id) => graph.claim(id)));
    const claims = found.filter((claim) => claim !== undefined);
    const removed = claims.map((claim) => claim.id);
    if (removed.length === 0) return { result: [] };

    const links = await editLinks(graph, await citationsOf(graph, new Set(removed)));
    const sources = graph.manifest.sources.flatMap((source) => {
      const gone = claims.filter((claim) => claim.source === source.name).length;
      if (gone === 0) return source;
      const left = source.claims - gone;
      return left + source.files.length > 0
        ? { ...source, claims: left, updatedAt: new Date().toISOString() }
        : [];
    });
    const change = {
      claims: { added: [], removed },
      entities: { added: [], updated: [], removed: await orphans(graph, links) },
      links,
    };
    return { draft: { change, sources, packed: graph.manifest.packed, blobs: [] }, result: removed };
  });
}

/** Every type is searched, since a claim about an RNA in a gene table supports a link of another type. */
async function citationsOf(graph: Graph, ids: ReadonlySet<string>): Promise<CitationEdit[]> {
  const edits: CitationEdit[] = [];
  for (const type of CLAIM_TYPES) {
    for (const links of (await graph.links(type)).by.subject.values()) {
      for (const { subject, object, citations } of links) {
        for (const { claim } of citations)
          if (ids.has(claim)) edits.push({ type, subject, object, remove: claim });
      }
    }
  }
  return edits;
}

/** A local entity exists only through its links, so a retracted typo leaves nothing behind. */
async function orphans(graph: Graph, changes: GraphChange['links']): Promise<Entity[]> {
  const lost = new Map<string, number>();
  for (const { added, removed } of Object.values(changes)) {
    for (const [links, step] of [
      [removed, 1],
      [added, -1],
    ] as const) {
      for (const id of links.flatMap((link) => [link.subject, link.object]))
        lost.set(id, (lost.get(id) ?? 0) + step);
    }
  }
  const linkCount = await linkCounter(graph);
  const packed = [...(await graph.packed('GENE_GENE')), ...(await graph.packed('GENE_PROCESS'))];
  return [...lost.keys()]
    .map((id) => graph.entity(id))
    .filter((entity) => !entity.identified && linkCount(entity) === lost.get(entity.id))
    .filter((entity) => packed.every((table) => table.degree(entity.id) === 0));
}
