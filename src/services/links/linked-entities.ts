import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Link } from '../../domain/link.js';
import { sortName } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import { sortFirst } from '../find/sort-first.js';
import type { Graph } from '../graph/graph.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import type { End } from '../graph/link-table.js';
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
export class LinkedEntity {
  private papers?: number;
  private year?: number;
  private lowerName?: string;

  constructor(
    readonly entity: Entity,
    /** Holding only the citations that pass the filter. */
    readonly links: Link[],
    public direct: boolean,
  ) {}

  get paperCount(): number {
    return (this.papers ??= paperCount(this.links));
  }

  /** 0 where no claim has a date. */
  get latestYear(): number {
    return (this.year ??= latestYear(this.links) ?? 0);
  }

  get sortName(): string {
    return (this.lowerName ??= sortName(this.entity));
  }
}

type Order = (a: LinkedEntity, b: LinkedEntity) => number;

const byName: Order = (a, b) => compareText(a.sortName, b.sortName) || compareText(a.entity.id, b.entity.id);

const ORDERS: Record<LinkSort, Order> = {
  PAPERS: (a, b) => b.paperCount - a.paperCount || byName(a, b),
  NEWEST: (a, b) => b.latestYear - a.latestYear || byName(a, b),
  NAME: byName,
};

/** What is linked to the entity at the `from` end of a type of link. Only the first `needed` are in order. */
export async function linkedEntities(
  graph: Graph,
  { type, from, id }: { type: ClaimType; from: End; id: string },
  { includeDescendants, filter, evidence, minPapers, sort }: LinkOptions = {},
  needed = Infinity,
): Promise<LinkedEntity[]> {
  const table = await graph.links(type);
  const passes = await citationTest(graph, type, evidence);
  const isA = includeDescendants ? await graph.links('IS_A') : undefined;

  let rows: LinkedEntity[] = [];
  // Only through subtypes can an entity be reached twice.
  const reached = isA && new Map<string, LinkedEntity>();
  const add = (other: string, link: Link, direct: boolean): void => {
    const row = reached?.get(other);
    if (row) {
      row.links.push(link);
      row.direct ||= direct;
    } else {
      rows.push(new LinkedEntity(graph.entity(other), [link], direct));
      reached?.set(other, rows[rows.length - 1]);
    }
  };
  for (const start of isA && from === 'object' ? withDescendants(isA, id) : [id]) {
    for (const whole of table.of(from, start)) {
      const { subject, object, citations } = whole;
      const link = citations.every(passes) ? whole : { subject, object, citations: citations.filter(passes) };
      if (link.citations.length === 0) continue;
      if (from === 'object') add(subject, link, start === id);
      // Seen from the other side, a link to a subtype counts for every disease above it.
      else if (isA) for (const other of withAncestors(isA, object)) add(other, link, other === object);
      else add(object, link, true);
    }
  }
  if (filter) {
    const isWanted = await entityTest(graph, LINK_ENDS[type][from === 'subject' ? 1 : 0], filter);
    rows = rows.filter((row) => isWanted(row.entity));
  }
  if (minPapers) rows = rows.filter((row) => row.paperCount >= minPapers);
  return sortFirst(rows, needed, ORDERS[sort ?? 'PAPERS']);
}

export function paperCount(links: readonly Link[]): number {
  // Most links rest on one claim.
  if (links.length === 1 && links[0].citations.length === 1) return links[0].citations[0].pmid ? 1 : 0;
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
