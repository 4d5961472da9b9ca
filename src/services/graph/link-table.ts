import type { LinkChange } from '../../domain/graph-change.js';
import type { Link } from '../../domain/link.js';
import { remember } from '../remember.js';

export type End = 'subject' | 'object';

export const OTHER_END = { subject: 'object', object: 'subject' } as const;

type Index = ReadonlyMap<string, readonly Link[]>;

const NONE: readonly Link[] = [];

/** The links of one type at one version, indexed from both ends. Versions share what did not change. */
export class LinkTable {
  static readonly EMPTY = new LinkTable({ subject: new Map(), object: new Map() }, 0);

  private constructor(
    readonly by: Record<End, Index>,
    readonly size: number,
  ) {}

  /** The links that have this entity at that end. */
  of(end: End, id: string): readonly Link[] {
    return this.by[end].get(id) ?? NONE;
  }

  between(subject: string, object: string): Link | undefined {
    return this.of('subject', subject).find((link) => link.object === object);
  }

  all(): Link[] {
    return [...this.by.subject.values()].flat();
  }

  with(change: LinkChange): LinkTable {
    return new LinkTable(
      {
        subject: reindex(this.by.subject, 'subject', change),
        object: reindex(this.by.object, 'object', change),
      },
      this.size + change.added.length - change.removed.length,
    );
  }
}

function reindex(index: Index, end: End, { added, removed }: LinkChange): Index {
  const gone = new Map<string, Set<string>>();
  for (const link of removed) remember(gone, link[end], () => new Set()).add(link[OTHER_END[end]]);
  const touched = new Map<string, Link[]>();
  const linksOf = (id: string): Link[] =>
    remember(touched, id, () =>
      (index.get(id) ?? NONE).filter((link) => !gone.get(id)?.has(link[OTHER_END[end]])),
    );
  for (const id of gone.keys()) linksOf(id);
  for (const link of added) linksOf(link[end]).push(link);
  const next = new Map(index);
  for (const [id, links] of touched) {
    if (links.length > 0) next.set(id, links);
    else next.delete(id);
  }
  return next;
}
