import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';
import { isPacked, LINK_TYPES } from '../../domain/link-type.js';
import type { LinkType } from '../../domain/link-type.js';
import type { Citation, PackedLinks } from '../../domain/link.js';
import type { Graph } from '../graph/graph.js';
import { pacer } from '../pacer.js';
import type { ExportRequest } from './exporter.js';

export interface ExportedLink {
  type: LinkType;
  subject: Entity;
  object: Entity;
  sources: string[];
  citations: Citation[];
  weight?: number;
}

const PACKED_BLOCK = 500;

/** Every link that an allowed source supports, with that source's claims only. A packed link stands once a source. */
export async function* exportedLinks({
  view: { graph },
  options,
  sources,
}: ExportRequest): AsyncGenerator<ExportedLink[]> {
  const allowed = new Set(sources.map(({ name }) => name));
  const ontologies = graph.manifest.sources
    .filter(({ files }) => files.some(({ format }) => format === 'obo'))
    .map(({ name }) => name);
  for (const type of LINK_TYPES.filter((one) => options.types?.includes(one) ?? true)) {
    if (isPacked(type)) {
      for (const { links } of await graph.packed(type))
        if (allowed.has(links.source)) yield* unpacked(graph, links);
      continue;
    }
    if (type === 'IS_A' && !ontologies.every((name) => allowed.has(name))) continue;
    const table = await graph.links(type);
    for (const id of [...table.by.subject.keys()].sort()) {
      const links = table.of('subject', id).toSorted((a, b) => compareText(a.object, b.object));
      yield links.flatMap((link) => {
        const citations = link.citations.filter(({ source }) => allowed.has(source));
        const names =
          type === 'IS_A' ? ontologies : [...new Set(citations.map(({ source }) => source))].sort();
        if (names.length === 0) return [];
        return {
          type,
          subject: graph.entity(id),
          object: graph.entity(link.object),
          sources: names,
          citations,
        };
      });
    }
  }
}

/** The ends of those links, in order of id. Synonyms may come from any source, so they go where one is withheld. */
export async function exportedEntities(request: ExportRequest): Promise<Entity[]> {
  const { graph } = request.view;
  const ids = new Set<string>();
  const pace = pacer(request.signal);
  for await (const links of exportedLinks(request)) {
    for (const { subject, object } of links) ids.add(subject.id).add(object.id);
    await pace();
  }
  const entities = [...ids].sort().map((id) => graph.entity(id));
  if (request.sources.length === graph.manifest.sources.length) return entities;
  return entities.map(({ id, kind, name, identified }) => ({
    id,
    kind,
    name,
    identified,
    synonyms: [],
    xrefs: [],
    formerIds: [],
  }));
}

function* unpacked(
  graph: Graph,
  { type, source, ids, subjects, objects, weights }: PackedLinks,
): Generator<ExportedLink[]> {
  for (let start = 0; start < subjects.length; start += PACKED_BLOCK) {
    yield Array.from(subjects.subarray(start, start + PACKED_BLOCK), (subject, at) => ({
      ...{ type, subject: graph.entity(ids[subject]), object: graph.entity(ids[objects[start + at]]) },
      ...{ sources: [source], citations: [], weight: type === 'GENE_GENE' ? weights[start + at] : undefined },
    }));
  }
}
