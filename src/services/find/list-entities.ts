import { max } from 'd3-array';
import { sortByKey } from '../../domain/adjacency.js';
import type { Entity } from '../../domain/entity.js';
import type { EntityKind, Kind } from '../../domain/kind.js';
import { LINK_ENDS, RELATIONSHIP_TYPES } from '../../domain/link-type.js';
import type { SearchHit } from '../../domain/resolution.js';
import { lazyByKey } from '../../naming/lazy.js';
import type { Graph } from '../graph/graph.js';
import { remember } from '../remember.js';
import { compareNames } from './compare-names.js';
import { entityTest } from './entity-filter.js';
import type { EntityFilter } from './entity-filter.js';
import { isOfKind, storedKind } from './find-entity.js';

export type EntitySort = 'NAME' | 'LINKS';

const MOST_HITS = 200;

const byName = new WeakMap<readonly Entity[], Entity[]>();
/** Each kind's whole list, in each order that was asked for. */
const lists = new WeakMap<Graph, Map<string, Promise<Entity[]>>>();

export async function listEntities(
  graph: Graph,
  kind: Kind,
  { filter, sort }: { filter?: EntityFilter | null; sort?: EntitySort | null },
): Promise<readonly Entity[]> {
  const whole = await remember(
    remember(lists, graph, () => new Map()),
    `${kind} ${sort === 'LINKS'}`,
    () => {
      const all = graph.catalogue.ofKind(storedKind(kind));
      const sorted = remember(byName, all, () => all.toSorted(compareNames));
      return arrangeEntities(
        graph,
        kind,
        sorted.filter((entity) => isOfKind(entity, kind)),
        { sort },
      );
    },
  );
  return filter ? whole.filter(await entityTest(graph, kind, filter)) : whole;
}

/** Filters entities that are in order of name, and sorts them. */
export async function arrangeEntities(
  graph: Graph,
  kind: Kind,
  entities: readonly Entity[],
  { filter, sort }: { filter?: EntityFilter | null; sort?: EntitySort | null },
): Promise<Entity[]> {
  const kept = entities.filter(await entityTest(graph, kind, filter));
  if (sort !== 'LINKS') return kept;
  const linkCount = await linkCounter(graph);
  const counts = kept.map(linkCount);
  const most = max(counts) ?? 0;
  const { order } = sortByKey(
    counts.map((count) => most - count),
    most + 1,
  );
  return Array.from(order, (at) => kept[at]);
}

/** Among equally good matches, the better-studied entity comes first. */
export async function search(
  graph: Graph,
  text: string,
  kinds?: readonly Kind[] | null,
): Promise<SearchHit[]> {
  const wanted = kinds ?? (['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG'] as const);
  const hits = graph.catalogue.search(text, {
    kinds: [...new Set(wanted.map(storedKind))],
    weight: await linkCounter(graph),
    limit: MOST_HITS,
  });
  return hits.filter((hit) => wanted.some((kind) => isOfKind(hit.entity, kind)));
}

/** An entity's number of links that rest on claims. */
export async function linkCounter(graph: Graph): Promise<(entity: Entity) => number> {
  const types = RELATIONSHIP_TYPES.filter((type) => type !== 'IS_A');
  const tables = await Promise.all(types.map((type) => graph.links(type)));
  const indexesOf = lazyByKey((kind: EntityKind) =>
    types.flatMap((type, at) => {
      const side = LINK_ENDS[type].indexOf(kind as never);
      return side < 0 ? [] : tables[at].by[side === 0 ? 'subject' : 'object'];
    }),
  );
  return ({ id, kind }) => indexesOf(kind).reduce((sum, index) => sum + (index.get(id)?.length ?? 0), 0);
}
