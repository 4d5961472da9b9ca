import { entryRows, weightedAdjacency } from '../domain/adjacency.js';
import type { EdgeList } from '../domain/claim.js';
import type { Entity } from '../domain/entity.js';
import type { EntityKind } from '../domain/kind.js';
import { LINK_ENDS, type PackedType } from '../domain/link-type.js';
import type { PackedLinks } from '../domain/link.js';
import type { Register, Usage } from './register.js';
import { exclusion } from './route-claim.js';

/** One end of the edges. All but `mentions` is by mention, so that loops over edges touch typed arrays only. */
interface Side {
  mentions: Int32Array;
  usages: (Usage | undefined)[];
  usable: Uint8Array;
}

function side(register: Register, kind: EntityKind, edges: EdgeList, mentions: Int32Array): Side {
  const present = new Uint8Array(edges.mentions.length);
  for (const at of mentions) present[at] = 1;
  const usages = edges.mentions.map((mention, at) =>
    present[at] ? register.usage(kind, mention) : undefined,
  );
  return {
    mentions,
    usages,
    usable: Uint8Array.from(usages, (usage) => Number(!!usage && !exclusion(usage))),
  };
}

/** An edge list with the usage at each end. Constructing it counts those usages. */
export class RoutedEdges {
  private readonly sides: Side[];

  constructor(
    register: Register,
    readonly edges: EdgeList,
  ) {
    const [from, to] = LINK_ENDS[edges.type];
    this.sides = [side(register, from, edges, edges.subjects), side(register, to, edges, edges.objects)];
    this.sides.forEach(({ mentions, usages, usable }, end) => {
      const other = this.sides[1 - end];
      const counts = new Int32Array(usages.length);
      mentions.forEach((at, edge) => (counts[at] += usable[at] & other.usable[other.mentions[edge]]));
      usages.forEach((usage, at) => usage && (usage.count += counts[at]));
    });
  }

  /** Visits the edges that give a link, with the places of their settled entities. */
  forEach(visit: (subject: number, object: number, weight: number) => void): void {
    const [from, to] = this.sides.map(({ usages }) => Int32Array.from(usages, (usage) => usage?.place ?? -1));
    const { subjects, objects, weights } = this.edges;
    for (let edge = 0; edge < subjects.length; edge++) {
      const subject = from[subjects[edge]];
      const object = to[objects[edge]];
      if (subject >= 0 && object >= 0 && subject !== object) visit(subject, object, weights[edge]);
    }
  }

  /** To be asked once the usages are settled. */
  skipReason(edge: number): string | undefined {
    const [subject, object] = this.sides.map(({ usages, mentions }) => usages[mentions[edge]] as Usage);
    return (
      exclusion(subject) ?? exclusion(object) ?? (subject.place === object.place ? 'self-loop' : undefined)
    );
  }
}

/** The distinct links of one source's settled edge lists of one type. */
export function packEdges(
  type: PackedType,
  source: string,
  lists: readonly RoutedEdges[],
  entities: readonly Entity[],
): PackedLinks {
  const most = lists.reduce((sum, { edges }) => sum + edges.subjects.length, 0);
  const [from, to, weights] = [new Int32Array(most), new Int32Array(most), new Float64Array(most)];
  const linked = new Uint8Array(entities.length);
  let size = 0;
  for (const list of lists) {
    list.forEach((subject, object, weight) => {
      const swap = type === 'GENE_GENE' && subject > object;
      from[size] = swap ? object : subject;
      to[size] = swap ? subject : object;
      weights[size++] = weight;
      linked[subject] = linked[object] = 1;
    });
  }
  const ids: string[] = [];
  const positions = Int32Array.from(entities, ({ id }, place) => (linked[place] ? ids.push(id) - 1 : -1));
  const [subjects, objects] = [from, to].map((places) =>
    places.subarray(0, size).map((place) => positions[place]),
  );
  const matrix = weightedAdjacency(ids.length, ids.length, subjects, objects, weights);
  return { type, source, ids, subjects: entryRows(matrix), objects: matrix.targets, weights: matrix.weights };
}
