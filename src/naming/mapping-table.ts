import type { Mention } from '../domain/claim.js';
import type { Mapping } from '../domain/dictionary.js';
import type { EntityKind } from '../domain/kind.js';
import { diseaseFormKey } from './disease/disease-key.js';
import { MultiMap } from './multi-map.js';
import { mentionKeys, readMention } from './read-mention.js';

/** The mappings of one kind, by the name or id that each settles. Look-ups give the latest entry first. */
export class MappingTable {
  private readonly own: Mapping[];
  private readonly byKey = new MultiMap<Mapping>();
  private readonly byForm = new MultiMap<Mapping>();

  constructor(
    private readonly kind: EntityKind,
    mappings: readonly Mapping[],
  ) {
    this.own = mappings.filter((mapping) => mapping.kind === kind);
    for (const mapping of this.own.toReversed()) {
      const mention = readMention(kind, { name: mapping.name, ids: [] });
      if (this.leadsBack(mapping)) continue;
      for (const key of mentionKeys(kind, mention)) this.byKey.add(key, mapping);
      if (kind === 'DISEASE' && mention.name) this.byForm.add(diseaseFormKey(mention.name), mapping);
    }
  }

  /** Whether later entries map its target back to its name, and so have revoked it. */
  private leadsBack({ name, target }: Mapping): boolean {
    const keys = (text: string): string[] =>
      mentionKeys(this.kind, readMention(this.kind, { name: text, ids: [] }));
    const reached = new Set(keys(target).flatMap((key) => this.byKey.get(key).slice(0, 1)));
    for (const { target: next } of reached) {
      for (const key of keys(next)) {
        if (keys(name).includes(key)) return true;
        for (const mapping of this.byKey.get(key).slice(0, 1)) reached.add(mapping);
      }
    }
    return false;
  }

  /** The entries for the mention's name, then those for its ids. */
  find(mention: Mention): readonly Mapping[] {
    if (this.own.length === 0) return [];
    return mentionKeys(this.kind, mention)
      .toReversed()
      .flatMap((key) => this.byKey.get(key));
  }

  /** The entries for other forms of a disease's name. */
  findByForm({ name }: Mention): readonly Mapping[] {
    return name && this.kind === 'DISEASE' ? this.byForm.get(diseaseFormKey(name)) : [];
  }
}
