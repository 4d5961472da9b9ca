import type { Mention } from '../../domain/claim.js';
import type { PackedType } from '../../domain/link-type.js';
import type { Content } from '../format.js';
import { LIMITS, overLimit } from '../limits.js';

export class EdgeListBuilder {
  private readonly mentions: Mention[] = [];
  private readonly byText = new Map<string, number>();
  private readonly byObject = new WeakMap<Mention, number>();
  private readonly subjects: number[] = [];
  private readonly objects: number[] = [];
  private readonly weights: number[] = [];
  private readonly lines: number[] = [];

  constructor(private readonly type: PackedType) {}

  /** The index of a mention; equal ones share it. */
  index(mention: Mention): number {
    let index = this.byObject.get(mention);
    if (index !== undefined) return index;
    const text = [mention.name, ...mention.ids].join('\t');
    index = this.byText.get(text) ?? this.mentions.push(mention) - 1;
    this.byText.set(text, index);
    this.byObject.set(mention, index);
    return index;
  }

  add(subject: number, object: number, weight: number, line: number): void {
    if (this.lines.push(line) > LIMITS.links) throw overLimit('links');
    this.subjects.push(subject);
    this.objects.push(object);
    this.weights.push(weight);
  }

  content(): Required<Pick<Content, 'edges' | 'lines'>> {
    const { type, mentions, lines } = this;
    const [subjects, objects] = [new Int32Array(this.subjects), new Int32Array(this.objects)];
    return { edges: { type, mentions, subjects, objects, weights: new Float64Array(this.weights) }, lines };
  }
}
