import type { Mention } from '../domain/claim.js';
import type { EntityKind } from '../domain/kind.js';
import type { Authority } from './authority.js';
import { lazyByKey } from './lazy.js';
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
}

/** Identifies each distinct mention once. */
export class Register {
  private readonly byKind = lazyByKey<EntityKind, Map<string, Usage>>(() => new Map());

  constructor(private readonly authority: Authority) {}

  usage(kind: EntityKind, written: Mention): Usage {
    const usages = this.byKind(kind);
    const key = written.ids.length === 0 ? written.name : `${written.name}\0${written.ids.join('\0')}`;
    let usage = usages.get(key);
    if (!usage) {
      const mention = readMention(kind, written);
      const finding: Finding =
        mention.name || mention.ids.length > 0
          ? this.authority.identify(kind, mention)
          : { status: 'EXCLUDED', reason: 'no name or id' };
      usages.set(key, (usage = { kind, written, mention, finding, count: 0, entity: '' }));
    }
    return usage;
  }

  /** The usages that links have, in an order that the input's order does not affect. */
  used(kind: EntityKind): Usage[] {
    const usages = this.byKind(kind);
    return [...usages.keys()]
      .sort()
      .map((key) => usages.get(key) as Usage)
      .filter((usage) => usage.count > 0);
  }
}
