import { neighbours, stackRows } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { Graph } from '../graph/graph.js';
import { withAncestors } from '../graph/lineage.js';
import type { LinkTable } from '../graph/link-table.js';
import { pacer } from '../pacer.js';
import { positionOf } from '../predict/scorer.js';
import { remember } from '../remember.js';
import type { CompiledLinks } from '../traverse/compile-links.js';

export interface DiseaseSets {
  diseases: string[];
  /** A row for each of the links' subjects. */
  byMember: Adjacency;
}

const inherited = new WeakMap<LinkTable, WeakMap<CompiledLinks, Promise<DiseaseSets>>>();

/** The diseases of each gene or RNA. With `includeDescendants`, also all that they are subtypes of. */
export async function diseaseSets(
  graph: Graph,
  links: CompiledLinks,
  includeDescendants?: boolean | null,
): Promise<DiseaseSets> {
  const { objects, bySubject } = links;
  if (!includeDescendants) return { diseases: objects, byMember: bySubject };
  const isA = await graph.links('IS_A');
  return remember(
    remember(inherited, isA, () => new WeakMap()),
    links,
    async () => {
      const lineages = objects.map((id) => [...withAncestors(isA, id)]);
      const diseases = [...new Set(lineages.flat())].sort();
      const above = lineages.map((ids) => ids.map((id) => positionOf(diseases, id)));
      const rows: Int32Array[] = [];
      const pace = pacer();
      for (let member = 0; member < bySubject.rows; member++) {
        const own = new Set<number>();
        for (const disease of neighbours(bySubject, member)) for (const term of above[disease]) own.add(term);
        rows.push(Int32Array.from(own).sort());
        await pace();
      }
      return { diseases, byMember: stackRows(rows, diseases.length) };
    },
  );
}
