import type { Mention } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { MatchRoute } from '../../domain/resolution.js';
import { lazy } from '../lazy.js';
import { MultiMap } from '../multi-map.js';
import {
  CONTRADICTORY,
  type Finding,
  type Known,
  oneOf,
  type Unknown,
  UNKNOWN,
  type Vocabulary,
} from '../vocabulary.js';
import { diseaseFormKey, diseaseKey, diseaseSlug } from './disease-key.js';
import type { Ontology } from './ontology.js';

const BENIGN_NEOPLASM = 'DOID:0060072';

interface Tier {
  via: MatchRoute;
  key: (name: string) => string;
  index: () => MultiMap<Entity>;
}

export class DiseaseVocabulary implements Vocabulary {
  readonly primaryPrefix = 'DOID';
  readonly loaded: boolean;
  /** From the strictest reading of a name to the loosest. The first that matches anything decides. */
  private readonly tiers: Tier[];
  private readonly byXref = this.index((term) => term.xrefs);

  constructor(private readonly ontology: Ontology) {
    this.loaded = ontology.live.size > 0;
    const tier = (via: MatchRoute, key: Tier['key'], texts: (term: Entity) => string[]): Tier => ({
      via,
      key,
      index: this.index((term) => texts(term).map(key)),
    });
    this.tiers = [
      tier('NAME', diseaseSlug, (term) => [term.name]),
      tier('NAME', diseaseKey, (term) => [term.name]),
      tier('SYNONYM', diseaseSlug, (term) => term.synonyms),
      tier('SYNONYM', diseaseKey, (term) => term.synonyms),
      tier('FORM', diseaseFormKey, (term) => [term.name]),
      tier('FORM', diseaseFormKey, (term) => term.synonyms),
    ];
  }

  private index(keys: (term: Entity) => string[]): () => MultiMap<Entity> {
    return lazy(() => {
      const index = new MultiMap<Entity>();
      for (const term of this.ontology.all()) for (const key of keys(term)) index.add(key, term);
      return index;
    });
  }

  standing(): Entity[] {
    return this.ontology.all();
  }

  identify(mention: Mention): Finding {
    const byId = oneOf([...new Set(mention.ids.flatMap((id) => this.ontology.current(id)))], 'ID');
    if (byId.status === 'UNKNOWN') {
      const found = this.withoutTermId(mention, byId);
      if (found.status === 'KNOWN') return found;
      const several =
        byId.candidates.length > 0 && mention.ids.filter((id) => id.startsWith('DOID:')).length > 1;
      return several ? CONTRADICTORY : this.byObsoleteName(mention, found);
    }

    const term = byId.entity;
    const byName = this.byName(mention.name);
    if (byName.status === 'KNOWN' && byName.entity !== term && byName.via !== 'FORM') {
      const slug = diseaseSlug(mention.name);
      if (!term.synonyms.some((synonym) => diseaseSlug(synonym) === slug))
        return { ...byName, conflict: true };
    }
    const filed = byName.status !== 'KNOWN' || byName.entity !== term;
    return { ...byId, via: mention.ids.includes(term.id) ? 'ID' : 'FORMER_ID', filed };
  }

  /** Some terms were retired with no successor, and later added again under a new id. */
  private byObsoleteName({ ids }: Mention, unknown: Unknown): Known | Unknown {
    const label = ids.flatMap(
      (id) => this.ontology.obsolete.get(id)?.name.replace(/^obsolete /, '') ?? [],
    )[0];
    if (!label || unknown.candidates.length > 0) return unknown;
    const found = this.byName(label);
    if (found.status !== 'KNOWN' || found.via === 'FORM') return { ...unknown, label };
    return { ...found, via: 'FORMER_ID', filed: true };
  }

  private withoutTermId({ name, ids }: Mention, byId: Unknown): Known | Unknown {
    const crossed = [...new Set([...byId.candidates, ...ids.flatMap((id) => this.byXref().get(id))])];
    const allowed = crossed.filter((term) => this.mayMean(name, term));
    const byName = this.byName(name);
    if (byName.status === 'KNOWN') {
      return { ...byName, conflict: allowed.length > 0 && !allowed.includes(byName.entity) };
    }
    const named = allowed.filter((term) => byName.candidates.includes(term));
    const terms = named.length > 0 ? named : allowed;
    const broadest = terms.filter((term) => terms.every(({ id }) => this.ontology.subsumes(term.id, id)));
    if (broadest.length === 1) return oneOf(broadest, 'XREF');
    if (crossed.length > 0) return { status: 'UNKNOWN', candidates: crossed };
    return byName;
  }

  private byName(name: string): Known | Unknown {
    if (!name || !this.loaded) return UNKNOWN;
    let refused: readonly Entity[] = [];
    for (const { via, key, index } of this.tiers) {
      const terms = index().get(key(name));
      const allowed = terms.filter((term) => this.mayMean(name, term));
      if (allowed.length > 0) return oneOf(allowed, via);
      if (refused.length === 0) refused = terms;
    }
    return { status: 'UNKNOWN', candidates: [...refused] };
  }

  /** The ontology lists "colon neoplasm" under the benign term, while the literature means cancer by it. */
  private mayMean(name: string, term: Entity): boolean {
    if (/benign/i.test(name)) return true;
    if (/benign/i.test(term.name)) return !/neoplasm|tumor|oma\b/i.test(term.name);
    return !(/neoplasm|cancer|malignan/i.test(name) && this.ontology.subsumes(BENIGN_NEOPLASM, term.id));
  }
}
