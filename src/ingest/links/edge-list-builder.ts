import type { Mention } from '../../domain/claim.js';
import type { PackedType } from '../../domain/link-type.js';
import type { Content } from '../format.js';
import { LIMITS, overLimit } from '../limits.js';

/** Collects an edge list in typed columns, which for millions of edges costs far less than arrays do. */
export class EdgeListBuilder {
  private readonly mentions: Mention[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly lines: number[] = [];
  private subjects = new Int32Array(1024);
  private objects = new Int32Array(1024);
  private weights = new Float64Array(1024);

  constructor(private readonly type: PackedType) {}

  /** The index of a mention; equal ones share it. */
  index(mention: Mention): number {
    const text = `${mention.name}\t${mention.ids}`;
    const index = this.indexes.get(text) ?? this.mentions.push(mention) - 1;
    this.indexes.set(text, index);
    return index;
  }

  add(subject: number, object: number, weight: number, line: number): void {
    const at = this.lines.push(line) - 1;
    if (at === LIMITS.links) throw overLimit('links');
    if (at === this.weights.length) {
      this.subjects = copied(this.subjects, new Int32Array(2 * at));
      this.objects = copied(this.objects, new Int32Array(2 * at));
      this.weights = copied(this.weights, new Float64Array(2 * at));
    }
    this.subjects[at] = subject;
    this.objects[at] = object;
    this.weights[at] = weight;
  }

  content(): Required<Pick<Content, 'edges' | 'lines'>> {
    const { type, mentions, lines } = this;
    const subjects = this.subjects.slice(0, lines.length);
    const objects = this.objects.slice(0, lines.length);
    return {
      edges: { type, mentions, subjects, objects, weights: this.weights.slice(0, lines.length) },
      lines,
    };
  }
}

function copied<Column extends Int32Array | Float64Array>(from: Column, to: Column): Column {
  to.set(from);
  return to;
}
