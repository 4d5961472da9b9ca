import type { Entity } from '../../domain/entity.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import type { Graph } from '../graph/graph.js';

export interface Interactor {
  entity: Entity;
  weight: number;
  network: string;
}

/** A gene's neighbours in one network, heaviest first. */
export async function interactors(
  graph: Graph,
  gene: string,
  options: { network?: string | null; minWeight?: number | null; filter?: EntityFilter | null },
): Promise<Interactor[]> {
  const table = await graph.network(options.network ?? undefined);
  const isWanted = await entityTest(graph, 'GENE', options.filter);
  return (table?.neighbours(gene) ?? [])
    .map(({ id, weight }) => ({ entity: graph.entity(id), weight, network: table!.links.source }))
    .filter(({ entity, weight }) => weight >= (options.minWeight ?? 0) && isWanted(entity))
    .sort((a, b) => b.weight - a.weight || compareNames(a.entity, b.entity));
}

/** A gene's processes or a process's genes, from every source, by name. */
export async function annotations(graph: Graph, id: string): Promise<Entity[]> {
  const tables = await graph.packed('GENE_PROCESS');
  const ids = new Set(tables.flatMap((table) => table.neighbours(id).map((neighbour) => neighbour.id)));
  return [...ids].map((other) => graph.entity(other)).sort(compareNames);
}
