import type { Entity } from '../../domain/entity.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Link } from '../../domain/link.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import type { Graph } from '../graph/graph.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import { OTHER_END } from '../graph/link-table.js';
import type { End } from '../graph/link-table.js';
import { remember } from '../remember.js';
import { citationTest, yearOf } from './evidence.js';
import type { EvidenceFilter } from './evidence.js';

export type LinkSort = 'PAPERS' | 'NEWEST' | 'NAME';

export interface LinkOptions {
  includeDescendants?: boolean | null;
  filter?: EntityFilter | null;
  evidence?: EvidenceFilter | null;
  minPapers?: number | null;
  sort?: LinkSort | null;
}

/** One entity at the other end, with the links that reach it: more than one only through subtypes. */
export interface LinkedEntity {
  entity: Entity;
  /** Holding only the citations that pass the filter. */
  links: Link[];
  direct: boolean;
  paperCount: number;
}

/** What is linked to the entity at the `from` end of a type of link. */
export async function linkedEntities(
  graph: Graph,
  { type, from, id }: { type: ClaimType; from: End; id: string },
  options: LinkOptions = {},
): Promise<LinkedEntity[]> {
  const table = await graph.links(type);
  const passes = await citationTest(graph, type, options.evidence);
  const isWanted = await entityTest(graph, LINK_ENDS[type][from === 'subject' ? 1 : 0], options.filter);
  const isA = options.includeDescendants ? await graph.links('IS_A') : undefined;

  const rows = new Map<string, LinkedEntity>();
  for (const start of isA && from === 'object' ? withDescendants(isA, id) : [id]) {
    for (const whole of table.of(from, start)) {
      const link = whole.citations.every(passes)
        ? whole
        : { ...whole, citations: whole.citations.filter(passes) };
      if (link.citations.length === 0) continue;
      const end = link[OTHER_END[from]];
      // Seen from the other side, a link to a subtype counts for every disease above it.
      for (const other of isA && from === 'subject' ? withAncestors(isA, end) : [end]) {
        const row = remember(rows, other, () => ({
          entity: graph.entity(other),
          links: [],
          direct: false,
          paperCount: 0,
        }));
        row.links.push(link);
        row.direct ||= start === id && other === end;
      }
    }
  }
  const wanted = [...rows.values()].filter((row) => isWanted(row.entity));
  for (const row of wanted) row.paperCount = paperCount(row.links);
  return sorted(
    wanted.filter((row) => row.paperCount >= (options.minPapers ?? 0)),
    options.sort ?? 'PAPERS',
  );
}

export function paperCount(links: readonly Link[]): number {
  const pmids = new Set<number>();
  for (const link of links) for (const { pmid } of link.citations) if (pmid) pmids.add(pmid);
  return pmids.size;
}

export function latestYear(links: readonly Link[]): number | undefined {
  let latest = 0;
  for (const link of links)
    for (const citation of link.citations) latest = Math.max(latest, yearOf(citation) ?? 0);
  return latest || undefined;
}

function sorted(rows: LinkedEntity[], sort: LinkSort): LinkedEntity[] {
  const keyOf = (row: LinkedEntity): number =>
    sort === 'PAPERS' ? row.paperCount : sort === 'NEWEST' ? (latestYear(row.links) ?? 0) : 0;
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => b.key - a.key || compareNames(a.row.entity, b.row.entity))
    .map(({ row }) => row);
}
