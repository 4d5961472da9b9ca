import { sortByKey } from '../../domain/adjacency.js';
import type { PackedLinks } from '../../domain/link.js';
import type { End } from './link-table.js';

export interface PackedNeighbour {
  id: string;
  weight: number;
}

/** One source's packed links, indexed from both ends. */
export class PackedTable {
  private readonly indexOf: Map<string, number>;
  private readonly runs: Record<End, { offsets: Int32Array; order: Int32Array }>;

  constructor(readonly links: PackedLinks) {
    this.indexOf = new Map(links.ids.map((id, index) => [id, index]));
    this.runs = {
      subject: sortByKey(links.subjects, links.ids.length),
      object: sortByKey(links.objects, links.ids.length),
    };
  }

  /** Whatever is linked to this entity, at either end. */
  neighbours(id: string): PackedNeighbour[] {
    const index = this.indexOf.get(id);
    if (index === undefined) return [];
    const { ids, subjects, objects, weights } = this.links;
    const from = ({ offsets, order }: PackedTable['runs'][End], others: Int32Array): PackedNeighbour[] =>
      Array.from(order.subarray(offsets[index], offsets[index + 1]), (link) => ({
        id: ids[others[link]],
        weight: weights[link],
      }));
    return [...from(this.runs.subject, objects), ...from(this.runs.object, subjects)];
  }

  degree(id: string): number {
    const index = this.indexOf.get(id);
    if (index === undefined) return 0;
    const { subject, object } = this.runs;
    return (
      subject.offsets[index + 1] - subject.offsets[index] + object.offsets[index + 1] - object.offsets[index]
    );
  }
}
