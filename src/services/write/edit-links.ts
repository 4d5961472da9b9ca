import { compareText } from '../../domain/compare-text.js';
import type { GraphChange } from '../../domain/graph-change.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Citation, Link } from '../../domain/link.js';
import type { Graph } from '../graph/graph.js';
import { remember } from '../remember.js';

export interface CitationEdit extends Pick<Link, 'subject' | 'object'> {
  type: ClaimType;
  add?: Citation;
  /** A claim's id. */
  remove?: string;
}

/** The change to the few links that some claims touch, without resolving all the others again. */
export async function editLinks(graph: Graph, edits: readonly CitationEdit[]): Promise<GraphChange['links']> {
  const changes: GraphChange['links'] = {};
  for (const type of new Set(edits.map((edit) => edit.type))) {
    const table = await graph.links(type);
    const edited = new Map<string, Link>();
    for (const { subject, object, add, remove } of edits.filter((edit) => edit.type === type)) {
      const link = remember(edited, `${subject}\t${object}`, () => ({
        subject,
        object,
        citations: [...(table.between(subject, object)?.citations ?? [])],
      }));
      if (add) link.citations.push(add);
      else link.citations = link.citations.filter((citation) => citation.claim !== remove);
    }
    const links = [...edited.values()];
    for (const link of links) link.citations.sort((a, b) => compareText(a.claim, b.claim));
    changes[type] = {
      added: links.filter((link) => link.citations.length > 0),
      removed: links.filter((link) => table.between(link.subject, link.object)),
    };
  }
  return changes;
}
