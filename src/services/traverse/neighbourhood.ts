import type { Entity } from '../../domain/entity.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { LinkType } from '../../domain/link-type.js';
import { checkRange } from '../check-range.js';
import { arrangeEntities } from '../find/list-entities.js';
import type { Graph } from '../graph/graph.js';
import type { End } from '../graph/link-table.js';
import { citationTest } from '../links/evidence.js';
import { linkedEntities } from '../links/linked-entities.js';
import { interactors } from '../links/packed-neighbours.js';
import { relatedTerms } from '../links/related-terms.js';
import { graphLink, walkedTypes } from './graph-link.js';
import type { GraphLink, LinkScope, WalkedType } from './graph-link.js';
import { subgraphOf } from './subgraph.js';
import type { Subgraph } from './subgraph.js';

export const DEFAULT_PER_GROUP = 8;
export const MOST_PER_GROUP = 100;

export interface NeighbourhoodOptions extends LinkScope {
  linkTypes?: readonly LinkType[] | null;
  perGroup?: number | null;
  linkNeighbours?: boolean | null;
}

export interface NeighbourGroup {
  type: WalkedType;
  label: string;
  totalCount: number;
  shownCount: number;
}

export interface Neighbourhood extends Subgraph {
  centre: Entity;
  groups: NeighbourGroup[];
  truncated: boolean;
}

const PLURALS = { DISEASE: 'diseases', GENE: 'genes', LNCRNA: 'lncRNAs', MIRNA: 'miRNAs', DRUG: 'drugs' };

/** The best-supported neighbours of each group, so that a hub's thousands of genes do not hide its drugs. */
export async function neighbourhood(
  graph: Graph,
  centre: Entity,
  options: NeighbourhoodOptions,
): Promise<Neighbourhood> {
  const perGroup = options.perGroup ?? DEFAULT_PER_GROUP;
  checkRange('perGroup', perGroup, 0, MOST_PER_GROUP);
  const types = walkedTypes(options.linkTypes);
  // Seen from a gene, every ancestor of its diseases would crowd out the diseases themselves.
  const scope = { ...options, includeDescendants: options.includeDescendants && centre.kind === 'DISEASE' };
  const [groups, shown]: [NeighbourGroup[], Entity[]] = [[], []];
  for (const type of types) {
    for (const from of ['subject', 'object'] as const) {
      if (LINK_ENDS[type][from === 'subject' ? 0 : 1] !== centre.kind) continue;
      const [label, all] = await group(graph, centre, type, from, scope);
      if (all.length === 0) continue;
      groups.push({ type, label, totalCount: all.length, shownCount: Math.min(perGroup, all.length) });
      shown.push(...all.slice(0, perGroup));
    }
  }
  const spokes = await Promise.all(shown.map((other) => graphLink(graph, centre, other, scope)));
  const between = options.linkNeighbours ? await linksAmong(graph, shown, types, options) : [];
  return {
    ...(await subgraphOf(graph, [centre], [...spokes, ...between])),
    centre,
    groups,
    truncated: groups.some(({ shownCount, totalCount }) => shownCount < totalCount),
  };
}

async function group(
  graph: Graph,
  { id }: Entity,
  type: WalkedType,
  from: End,
  scope: LinkScope,
): Promise<[label: string, best: Entity[]]> {
  if (type === 'IS_A') {
    const terms = await relatedTerms(graph, id, from === 'subject' ? 'parents' : 'children');
    const label = from === 'subject' ? 'parents' : 'subtypes';
    return [label, await arrangeEntities(graph, 'DISEASE', terms, { sort: 'LINKS' })];
  }
  const rows =
    type !== 'GENE_GENE'
      ? await linkedEntities(graph, { type, from, id }, scope)
      : from === 'subject'
        ? await interactors(graph, id, {})
        : [];
  return [PLURALS[LINK_ENDS[type][from === 'subject' ? 1 : 0]], rows.map((row) => row.entity)];
}

async function linksAmong(
  graph: Graph,
  entities: Entity[],
  types: WalkedType[],
  { evidence }: LinkScope,
): Promise<GraphLink[]> {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  const links: Promise<GraphLink>[] = [];
  for (const type of types) {
    const objectsOf = await objectLister(graph, type, { evidence });
    for (const subject of entities) {
      for (const id of objectsOf(subject.id).sort()) {
        if (byId.has(id)) links.push(graphLink(graph, subject, byId.get(id)!, { evidence }));
      }
    }
  }
  return Promise.all(links);
}

async function objectLister(
  graph: Graph,
  type: WalkedType,
  { evidence }: LinkScope,
): Promise<(subject: string) => string[]> {
  if (type === 'GENE_GENE') {
    const network = await graph.network();
    return (subject) => network?.neighbours(subject).map(({ id }) => id) ?? [];
  }
  const table = await graph.links(type);
  const passes = type === 'IS_A' ? undefined : await citationTest(graph, type, evidence);
  return (subject) =>
    table
      .of('subject', subject)
      .flatMap((link) => (!passes || link.citations.some(passes) ? link.object : []));
}
