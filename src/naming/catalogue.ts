import { compareText } from '../domain/compare-text.js';
import { ENTITY_KINDS, type Entity } from '../domain/entity.js';
import type { EntityKind } from '../domain/kind.js';
import { NosographError } from '../domain/nosograph-error.js';
import type { MatchRoute, Resolution, SearchHit } from '../domain/resolution.js';
import type { Authority } from './authority.js';
import { bestHits } from './best-hits.js';
import { groupEntity } from './group-entity.js';
import { groupUsages } from './group-usages.js';
import { lazyByKey } from './lazy.js';
import { partsOf } from './parts-of.js';
import { idKey } from './local-id.js';
import { mentionKeys, readMention } from './read-mention.js';
import { Register } from './register.js';
import { exclusion } from './route-claim.js';
import { Shelf } from './shelf.js';
import type { RankedHit, TextIndex } from './text-index.js';

export interface SearchOptions {
  kinds?: readonly EntityKind[];
  /** Breaks ties; the heavier comes first. */
  weight?: (entity: Entity) => number;
  limit?: number;
}

const SEARCH_LIMIT = 100;
const SUGGESTIONS = 5;
/** Looser matches are sought only while there are fewer hits than fill a list of completions. */
const ENOUGH_HITS = 20;

function resolution(input: string, entities: Entity[], via: MatchRoute, approximate = false): Resolution {
  if (entities.length === 1)
    return { input, status: 'MATCHED', match: entities[0], candidates: [], via, approximate };
  return unresolved(input, entities);
}

function unresolved(input: string, entities: Entity[]): Resolution {
  const candidates = entities.toSorted((a, b) => compareText(a.id, b.id));
  return { input, status: candidates.length > 0 ? 'AMBIGUOUS' : 'UNMATCHED', candidates, approximate: false };
}

/** The entities of one version of the graph, by id, by name and by search. */
export class Catalogue {
  /** What mutations added, then what was projected. */
  private shelves: [Shelf, Shelf];

  readonly ofKind: (kind: EntityKind) => readonly Entity[] = lazyByKey((kind) =>
    this.current(this.shelves.toReversed().flatMap((shelf) => shelf.ofKind(kind))),
  );

  constructor(
    entities: readonly Entity[],
    readonly authority: () => Authority,
  ) {
    this.shelves = [new Shelf([]), new Shelf(entities)];
  }

  /** A catalogue with these entities added or replaced. It shares the indexes of the rest. */
  with(added: readonly Entity[]): Catalogue {
    const [earlier, projected] = this.shelves;
    const next = new Catalogue([], this.authority);
    const merged = new Map([...earlier.entities, ...added].map((entity) => [entity.id, entity]));
    next.shelves = [new Shelf([...merged.values()]), projected];
    return next;
  }

  get(id: string): Entity | undefined {
    return this.shelves[0].byId().get(id) ?? this.shelves[1].byId().get(id);
  }

  /** The entities that have this id, or in a local id this name, as their own, a former one or a reference. */
  knownBy(kind: EntityKind, id: string): Entity[] {
    return this.current(this.shelves.flatMap((shelf) => shelf.byMentionKey(kind).get(idKey(kind, id))));
  }

  /** This catalogue's own copies of the entities that it holds, each once. */
  private current(entities: readonly Entity[]): Entity[] {
    return [...new Set(entities.map(({ id }) => this.get(id)))].filter((entity) => entity !== undefined);
  }

  /** Takes an id, a former id, a cross-reference or a name, and reads it as a claim's mention is read. */
  resolve(kind: EntityKind, input: string): Resolution {
    const text = input.trim();
    const exact = this.get(text);
    if (exact?.kind === kind) return resolution(input, [exact], 'ID');
    if (text.includes(':')) {
      const successors = this.current(this.shelves.flatMap((shelf) => shelf.byFormerId(kind).get(text)));
      if (successors.length === 1 && !successors[0].xrefs.includes(text))
        return resolution(input, successors, 'FORMER_ID');
    }

    const mention = readMention(kind, { name: text, ids: [] });
    const finding = this.authority().identify(kind, mention);
    if (finding.status === 'EXCLUDED') return unresolved(input, []);
    if (finding.status === 'KNOWN') {
      return resolution(input, this.current([finding.entity]), finding.via, finding.approximate);
    }
    const keys = mentionKeys(kind, finding.mapped ?? mention);
    const written = this.shelves.flatMap((shelf) => keys.flatMap((key) => shelf.byMentionKey(kind).get(key)));
    if (finding.candidates.length > 0)
      return unresolved(input, this.current([...finding.candidates, ...written]));
    const entities = this.current(written);
    const named = entities[0]?.name.toLowerCase() === mention.name.toLowerCase();
    const via = finding.mapped ? 'MAPPING' : named ? 'NAME' : mention.name ? 'SYNONYM' : 'XREF';
    return resolution(input, entities, via, finding.approximate);
  }

  /** What a text that did not resolve may have meant, best first. */
  suggest(kind: EntityKind, text: string): Entity[] {
    const { candidates } = this.resolve(kind, text);
    const near = this.search(text, { kinds: [kind], limit: SUGGESTIONS }).map(({ entity }) => entity);
    const within = partsOf(text).flatMap((part) => this.resolve(kind, part).match ?? []);
    return this.current([...candidates, ...near.slice(0, 3), ...within, ...near]).slice(
      0,
      Math.max(SUGGESTIONS, candidates.length),
    );
  }

  /** Autocomplete: ids, then names, synonyms, prefixes, words in any order and near misses. */
  search(
    text: string,
    { kinds = ENTITY_KINDS, weight, limit = SEARCH_LIMIT }: SearchOptions = {},
  ): SearchHit[] {
    const find = (method: (index: TextIndex) => RankedHit[]): RankedHit[] =>
      this.shelves
        .flatMap((shelf) => kinds.flatMap((kind) => method(shelf.texts(kind))))
        .filter(({ entity }) => this.get(entity.id) === entity);
    let hits = [
      ...kinds.flatMap((kind) => this.resolvedHit(kind, text)),
      ...find((index) => index.starting(text)),
    ];
    if (hits.length < limit) hits = hits.concat(find((index) => index.containing(text)));
    if (hits.length < ENOUGH_HITS) hits = hits.concat(find((index) => index.near(text)));
    return bestHits(hits, weight).slice(0, limit);
  }

  /** Search finds whatever `resolve` does: an arm, a retired id, another form of a name. */
  private resolvedHit(kind: EntityKind, text: string): RankedHit[] {
    const { match: entity, via } = this.resolve(kind, text);
    if (!entity) return [];
    const byId = via === 'ID' || via === 'FORMER_ID' || via === 'XREF';
    if (via === 'NAME') return [{ entity, text: entity.name, match: 'NAME', edits: 0 }];
    const synonym = entity.synonyms.find((each) => each.toLowerCase() === text.trim().toLowerCase());
    // It goes ahead of other holders of the synonym, such as the benign term for "colon neoplasm".
    return [
      {
        entity,
        text: synonym ?? (byId ? text.trim() : entity.name),
        match: byId ? 'ID' : 'SYNONYM',
        edits: -1,
      },
    ];
  }

  /** The entity that `project` makes of a name that no other claim has. */
  introduce(kind: EntityKind, name: string): Entity {
    const usage = new Register(this.authority()).usage(kind, { name, ids: [] });
    const reason = exclusion(usage);
    if (reason) {
      throw new NosographError(
        'BAD_USER_INPUT',
        `"${name}" cannot be added as ${kind}: ${reason}. Check its name and kind.`,
      );
    }
    const { primaryPrefix } = this.authority().vocabulary(kind);
    return groupEntity(groupUsages([usage], primaryPrefix)[0], primaryPrefix);
  }
}
