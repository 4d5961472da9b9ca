import type { Mention } from '../domain/claim.js';
import type { Dictionary, Mapping } from '../domain/dictionary.js';
import type { EntityKind } from '../domain/kind.js';
import { DiseaseVocabulary } from './disease/disease-vocabulary.js';
import { Ontology } from './disease/ontology.js';
import { GeneVocabulary } from './gene/gene-vocabulary.js';
import { Nomenclature } from './gene/nomenclature.js';
import { lazy, lazyByKey } from './lazy.js';
import { localId } from './local-id.js';
import { MappingTable } from './mapping-table.js';
import { MirnaVocabulary } from './mirna/mirna-vocabulary.js';
import { readMention } from './read-mention.js';
import { type Finding, UNKNOWN, type Vocabulary } from './vocabulary.js';

/** Drugs and processes have no dictionary: their mentions are joined by the ids and names that they share. */
const NO_DICTIONARY: Vocabulary = { loaded: false, identify: () => UNKNOWN, standing: () => [] };

/** What the dictionaries and mappings say of a name. Each index is built at its first use. */
export class Authority {
  readonly ontology = lazy(() => new Ontology(this.dictionaries));
  private readonly nomenclature = lazy(() => new Nomenclature(this.dictionaries));

  readonly vocabulary = lazyByKey((kind: EntityKind): Vocabulary => {
    if (kind === 'DISEASE') return new DiseaseVocabulary(this.ontology());
    if (kind === 'MIRNA') return new MirnaVocabulary(this.dictionaries, this.nomenclature);
    if (kind === 'DRUG') return NO_DICTIONARY;
    if (kind === 'PROCESS') return { ...NO_DICTIONARY, primaryPrefix: 'GO' };
    return new GeneVocabulary(kind, this.nomenclature());
  });

  private readonly mappings = lazyByKey((kind: EntityKind) => ({
    users: new MappingTable(
      kind,
      this.dictionaries.flatMap((dictionary) => (dictionary.type === 'mappings' ? dictionary.mappings : [])),
    ),
    shipped: new MappingTable(kind, this.shippedMappings),
  }));

  /** `dictionaries` come oldest import first, which matters only among users' mappings. */
  constructor(
    private readonly dictionaries: readonly Dictionary[],
    private readonly shippedMappings: readonly Mapping[],
  ) {}

  /**
   * In order of precedence: a user's mapping, an id or approved name, a shipped mapping, any other match,
   * and a mapping for another form of the name. `mention` comes from `readMention`.
   */
  identify(kind: EntityKind, mention: Mention, followed: readonly Mapping[] = []): Finding {
    const { users, shipped } = this.mappings(kind);
    const vocabulary = this.vocabulary(kind);
    const follow = (mappings: readonly Mapping[], mayBeUnknown: boolean): Finding | undefined => {
      for (const mapping of mappings) {
        if (followed.includes(mapping)) continue;
        const target = this.follow(mapping, mention, followed);
        if (mayBeUnknown || (target.status === 'KNOWN' && target.entity.identified) || keepsApart(mapping))
          return target;
      }
      return undefined;
    };
    const followUsers = (mappings: readonly Mapping[]): Finding | undefined => follow(mappings, true);
    // A shipped entry gives way where the loaded dictionaries lack its target. Drugs have none to ask.
    const followShipped = (mappings: readonly Mapping[]): Finding | undefined =>
      follow(mappings, kind === 'DRUG');

    const settled = followUsers(users.find(mention));
    if (settled) return settled;
    const found = vocabulary.identify(mention);
    if (found.status === 'EXCLUDED') return found;
    if (found.status === 'UNKNOWN') {
      return (
        followShipped(shipped.find(mention)) ??
        followUsers(users.findByForm(mention)) ??
        followShipped(shipped.findByForm(mention)) ??
        found
      );
    }
    const byId = found.via === 'XREF' ? kind !== 'DISEASE' : found.via === 'ID' || found.via === 'FORMER_ID';
    if (found.entity.identified && (byId || found.via === 'NAME')) return found;
    const mapped = followShipped(shipped.find(mention)) ?? found;
    return mapped.status === 'KNOWN' && mapped.entity === found.entity && found.via === 'SYNONYM'
      ? found
      : mapped;
  }

  private follow(mapping: Mapping, mention: Mention, followed: readonly Mapping[]): Finding {
    if (keepsApart(mapping)) return { ...UNKNOWN, mapped: { name: mention.name || mapping.name, ids: [] } };
    const target = readMention(mapping.kind, { name: mapping.target, ids: [] });
    const found = this.identify(mapping.kind, target, [...followed, mapping]);
    if (found.status === 'EXCLUDED') return found;
    const approximate = mapping.approximate || found.approximate;
    return found.status === 'KNOWN'
      ? { status: 'KNOWN', entity: found.entity, via: 'MAPPING', approximate }
      : { ...found, mapped: found.mapped ?? target, approximate };
  }
}

/** A name that is mapped to its own local id stays a thing of its own, whatever synonym it matches. */
function keepsApart({ kind, name, target }: Mapping): boolean {
  return target === localId(kind, name);
}
