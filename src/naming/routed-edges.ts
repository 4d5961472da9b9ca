import { entryRows, weightedAdjacency } from '../domain/adjacency.js';
import type { EdgeList } from '../domain/claim.js';
import { LINK_ENDS, type PackedType } from '../domain/link-type.js';
import type { PackedLinks } from '../domain/link.js';
import type { Register, Usage } from './register.js';
import { exclusion } from './route-claim.js';

interface End {
  usage: Usage;
  excluded: string | undefined;
}

/** An edge list with the usage at each end. */
export class RoutedEdges {
  /** By mention, for the subject's side and the object's. */
  private readonly ends: [End[], End[]];

  constructor(
    private readonly register: Register,
    readonly edges: EdgeList,
  ) {
    this.ends = [new Array<End>(edges.mentions.length), new Array<End>(edges.mentions.length)];
  }

  private end(side: 0 | 1, edge: number): End {
    const at = (side === 0 ? this.edges.subjects : this.edges.objects)[edge];
    if (!this.ends[side][at]) {
      const usage = this.register.usage(LINK_ENDS[this.edges.type][side], this.edges.mentions[at]);
      this.ends[side][at] = { usage, excluded: exclusion(usage) };
    }
    return this.ends[side][at];
  }

  /** Visits the edges that have an entity at both ends. */
  forEach(visit: (subject: Usage, object: Usage, weight: number) => void): void {
    for (let edge = 0; edge < this.edges.subjects.length; edge++) {
      const subject = this.end(0, edge);
      const object = this.end(1, edge);
      if (!subject.excluded && !object.excluded) visit(subject.usage, object.usage, this.edges.weights[edge]);
    }
  }

  /** To be asked once the usages are settled. */
  skipReason(edge: number): string | undefined {
    const subject = this.end(0, edge);
    const object = this.end(1, edge);
    const loop = subject.usage.entity === object.usage.entity;
    return subject.excluded ?? object.excluded ?? (loop ? 'self-loop' : undefined);
  }
}

/** The distinct links of one source's settled edge lists of one type. */
export function packEdges(type: PackedType, source: string, lists: readonly RoutedEdges[]): PackedLinks {
  const linked = new Set<Usage>();
  let size = 0;
  for (const list of lists) {
    list.forEach((subject, object) => {
      if (subject.entity === object.entity) return;
      linked.add(subject).add(object);
      size++;
    });
  }
  const ids = [...new Set([...linked].map((usage) => usage.entity))].sort();
  const positions = new Map(ids.map((id, at) => [id, at]));
  const [from, to, weights] = [new Int32Array(size), new Int32Array(size), new Float64Array(size)];
  let edge = 0;
  for (const list of lists) {
    list.forEach((subject, object, weight) => {
      if (subject.entity === object.entity) return;
      const a = positions.get(subject.entity) as number;
      const b = positions.get(object.entity) as number;
      const swap = type === 'GENE_GENE' && a > b;
      from[edge] = swap ? b : a;
      to[edge] = swap ? a : b;
      weights[edge++] = weight;
    });
  }
  const matrix = weightedAdjacency(ids.length, ids.length, from, to, weights);
  return { type, source, ids, subjects: entryRows(matrix), objects: matrix.targets, weights: matrix.weights };
}
