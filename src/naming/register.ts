import type { Mention } from '../domain/claim.js';
import type { EntityKind } from '../domain/kind.js';
import type { Authority } from './authority.js';
import { readMention } from './read-mention.js';
import type { Finding } from './vocabulary.js';

/** One distinct way in which the claims write a thing. */
export interface Usage {
  kind: EntityKind;
  written: Mention;
  mention: Mention;
  finding: Finding;
  /** How many links' ends it is. */
  count: number;
  /** The id of the entity that it stands for, once settled. */
  entity: string;
  /** That entity's place among all entities, in order of id; until then -1. */
  place: number;
}

/** A trie over a mention's name and then its ids, which finds a usage without building a key. */
interface Branch {
  usage?: Usage;
  next?: Map<string, Branch>;
}

function descend(branch: Branch, key: string): Branch {
  branch.next ??= new Map();
  let next = branch.next.get(key);
  if (!next) branch.next.set(key, (next = { usage: undefined, next: undefined }));
  return next;
}

function collect({ usage, next }: Branch, used: Usage[]): Usage[] {
  if (usage && usage.count > 0) used.push(usage);
  if (next) for (const key of [...next.keys()].sort()) collect(next.get(key) as Branch, used);
  return used;
}

/** Identifies each distinct mention once. */
export class Register {
  private readonly root: Branch = {};

  constructor(private readonly authority: Authority) {}

  usage(kind: EntityKind, written: Mention): Usage {
    let branch = descend(descend(this.root, kind), written.name);
    for (const id of written.ids) branch = descend(branch, id);
    return (branch.usage ??= this.identify(kind, written));
  }

  private identify(kind: EntityKind, written: Mention): Usage {
    const mention = readMention(kind, written);
    const finding: Finding =
      mention.name || mention.ids.length > 0
        ? this.authority.identify(kind, mention)
        : { status: 'EXCLUDED', reason: 'no name or id' };
    return { kind, written, mention, finding, count: 0, entity: '', place: -1 };
  }

  /** The usages that links have, in an order that the input's order does not affect. */
  used(kind: EntityKind): Usage[] {
    return collect(descend(this.root, kind), []);
  }
}
