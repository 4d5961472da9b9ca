import MiniSearch from 'minisearch';
import SearchableMap from 'minisearch/SearchableMap';
import type { Entity } from '../domain/entity.js';
import type { SearchHit, SearchMatch } from '../domain/resolution.js';
import { lazy } from './lazy.js';
import { plainText } from './plain-text.js';

export interface RankedHit extends SearchHit {
  /** How far a fuzzy match is from the query; else 0. */
  edits: number;
}

interface Entry {
  entity: Entity;
  text: string;
}

/** No name is longer, and the time of a fuzzy search grows with the query. */
const LONGEST_QUERY = 300;

function words(text: string): string[] {
  return (
    plainText(text)
      .toLowerCase()
      .replace(/'s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Without punctuation, except between digits, where it tells RP11-1 from RP111. */
function compact(text: string): string {
  return words(text)
    .join(' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
}

/** People leave out the species of a miRNA. */
function withoutSpecies(key: string): string {
  return key.replace(/^hsa(?=mir|let)/, '');
}

function hit({ entity, text }: Entry, match: SearchMatch, edits = 0): RankedHit {
  return { entity, text, match, edits };
}

/** The names and synonyms of some entities, for autocomplete and for near misses. */
export class TextIndex {
  private readonly entries: Entry[];
  private readonly whole = new SearchableMap<Entry[]>();

  private readonly byWord = lazy(() => {
    const index = new MiniSearch({ fields: ['text'], tokenize: words, processTerm: (word) => word });
    this.entries.forEach(({ text }, id) => text.includes(' ') && index.add({ id, text }));
    return index;
  });

  constructor(entities: readonly Entity[]) {
    this.entries = entities.flatMap((entity) =>
      [entity.name, ...entity.synonyms].map((text) => ({ entity, text })),
    );
    for (const entry of this.entries) {
      const key = compact(entry.text);
      const keys = [key, withoutSpecies(key)];
      if (entry.text.includes("'")) keys.push(compact(entry.text.replaceAll("'", '')));
      for (const each of new Set(keys)) this.whole.fetch(each, () => []).push(entry);
    }
  }

  /** Texts that are the query or begin with it. */
  starting(query: string): RankedHit[] {
    const key = compact(query);
    if (!key) return [];
    const hits: RankedHit[] = [];
    for (const [text, entries] of this.whole.atPrefix(key)) {
      for (const entry of entries) {
        hits.push(
          hit(entry, text !== key ? 'PREFIX' : entry.text === entry.entity.name ? 'NAME' : 'SYNONYM'),
        );
      }
    }
    return hits;
  }

  /** Texts that hold the query's words in any order, the last of them perhaps unfinished. */
  containing(query: string): RankedHit[] {
    return this.byWord()
      .search(query.slice(0, LONGEST_QUERY), {
        combineWith: 'AND',
        prefix: (_, at, all) => at === all.length - 1,
      })
      .map(({ id }) => hit(this.entries[id], 'WORDS'));
  }

  /** Texts within an edit or two of the query, or of each of its words. */
  near(query: string): RankedHit[] {
    const key = compact(query);
    if (key.length < 3 || query.length > LONGEST_QUERY) return [];
    const whole = [...this.whole.fuzzyGet(key, key.length < 6 ? 1 : 2).values()].flatMap(([entries, edits]) =>
      entries.map((entry) => hit(entry, 'FUZZY', edits)),
    );
    const byWord = this.byWord().search(query, {
      combineWith: 'AND',
      fuzzy: (word) => word.length > 4 && 0.2,
      maxFuzzy: 2,
    });
    return [...whole, ...byWord.map(({ id }) => hit(this.entries[id], 'FUZZY', 3))];
  }
}
