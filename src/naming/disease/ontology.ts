import { compareText } from '../../domain/compare-text.js';
import type { Dictionary, OntologyTerm } from '../../domain/dictionary.js';
import type { Entity } from '../../domain/entity.js';
import type { Link } from '../../domain/link.js';
import { sortedSet } from '../extend-entity.js';
import { MultiMap } from '../multi-map.js';
import { newestFirst } from '../newest-first.js';

/** The terms of the newest ontology release, with the successors of its retired ids. */
export class Ontology {
  readonly live = new Map<string, OntologyTerm>();
  readonly obsolete = new Map<string, OntologyTerm>();
  private readonly successors = new MultiMap<string>();
  private readonly entities = new Map<string, Entity>();

  constructor(dictionaries: readonly Dictionary[]) {
    const terms = newestFirst(dictionaries.filter((each) => each.type === 'ontology'))[0]?.terms ?? [];
    for (const term of terms) (term.obsolete ? this.obsolete : this.live).set(term.id, term);

    const retired = new MultiMap<string>();
    const retire = (id: string, successor: string): void => {
      if (this.live.has(id)) return;
      this.successors.add(id, successor);
      retired.add(successor, id);
    };
    for (const term of this.live.values()) for (const id of term.altIds) retire(id, term.id);
    for (const term of this.obsolete.values()) {
      for (const successor of this.replacements(term)) {
        for (const id of [term.id, ...term.altIds]) retire(id, successor);
      }
    }

    for (const term of this.live.values()) {
      this.entities.set(term.id, {
        id: term.id,
        kind: 'DISEASE',
        name: term.name,
        identified: true,
        synonyms: sortedSet(term.exactSynonyms, term.name),
        xrefs: sortedSet(term.xrefs),
        formerIds: sortedSet(retired.get(term.id)),
        ...(term.definition && { description: term.definition }),
      });
    }
  }

  /** The live terms at the end of a chain of replacements. */
  private replacements(term: OntologyTerm): string[] {
    const reached = new Set([term.id]);
    const found: string[] = [];
    for (const id of reached) {
      const successors = this.live.has(id) ? [id] : this.successors.get(id);
      if (successors.length > 0) found.push(...successors);
      else for (const next of this.obsolete.get(id)?.replacedBy ?? []) reached.add(next);
    }
    return found;
  }

  all(): Entity[] {
    return [...this.entities.values()];
  }

  /** The live term with this id, else those that took it over. */
  current(id: string): Entity[] {
    return (this.live.has(id) ? [id] : this.successors.get(id)).map(
      (each) => this.entities.get(each) as Entity,
    );
  }

  /** Whether `ancestor` is the term itself or lies above it. */
  subsumes(ancestor: string, id: string): boolean {
    const reached = new Set([id]);
    for (const each of reached) for (const parent of this.live.get(each)?.parents ?? []) reached.add(parent);
    return reached.has(ancestor);
  }

  isALinks(): Link[] {
    return [...this.live.values()]
      .sort((a, b) => compareText(a.id, b.id))
      .flatMap((term) =>
        sortedSet(
          term.parents.flatMap((parent) => this.current(parent).map(({ id }) => id)),
          term.id,
        ).map((object) => ({ subject: term.id, object, citations: [] })),
      );
  }
}
