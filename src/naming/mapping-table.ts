import type { Mention } from '../domain/claim.js';
import type { Mapping } from '../domain/dictionary.js';
import type { EntityKind } from '../domain/kind.js';
import { diseaseFormKey } from './disease/disease-key.js';
import { mentionKeys, readMention } from './read-mention.js';

/** The mappings of one kind, by the name or id that each settles. A later entry replaces an earlier one. */
export class MappingTable {
  private readonly byKey = new Map<string, Mapping>();
  private readonly byForm = new Map<string, Mapping>();

  constructor(
    private readonly kind: EntityKind,
    mappings: readonly Mapping[],
  ) {
    for (const mapping of mappings) {
      if (mapping.kind !== kind) continue;
      const mention = readMention(kind, { name: mapping.name, ids: [] });
      for (const key of mentionKeys(kind, mention)) this.byKey.set(key, mapping);
      if (kind === 'DISEASE' && mention.name) this.byForm.set(diseaseFormKey(mention.name), mapping);
    }
  }

  find(mention: Mention): Mapping | undefined {
    if (this.byKey.size === 0) return undefined;
    return mentionKeys(this.kind, mention)
      .map((key) => this.byKey.get(key))
      .findLast((mapping) => mapping);
  }

  /** The entry for another form of a disease's name. */
  findByForm({ name }: Mention): Mapping | undefined {
    return name && this.byForm.size > 0 ? this.byForm.get(diseaseFormKey(name)) : undefined;
  }
}
