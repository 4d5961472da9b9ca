import type { Entity } from './entity.js';

/** How a text was tied to an entity. FORM is a difference of word order, hyphens, arm or the like. */
export const MATCH_ROUTES = [
  'ID',
  'FORMER_ID',
  'XREF',
  'NAME',
  'PREVIOUS_SYMBOL',
  'SYNONYM',
  'FORM',
  'MAPPING',
] as const;
export type MatchRoute = (typeof MATCH_ROUTES)[number];

export const RESOLUTION_STATUSES = ['MATCHED', 'AMBIGUOUS', 'UNMATCHED'] as const;

export interface Resolution {
  input: string;
  status: (typeof RESOLUTION_STATUSES)[number];
  match?: Entity;
  /** What an ambiguous input could mean, in order of id; otherwise empty. */
  candidates: Entity[];
  via?: MatchRoute;
  /** It matched through a mapping that is marked approximate. */
  approximate: boolean;
}

/** From best to worst. WORDS: each word of the query begins a word of the text. */
export const SEARCH_MATCHES = ['ID', 'NAME', 'SYNONYM', 'PREFIX', 'WORDS', 'FUZZY'] as const;
export type SearchMatch = (typeof SEARCH_MATCHES)[number];

export interface SearchHit {
  entity: Entity;
  /** The id, name or synonym that matched. */
  text: string;
  match: SearchMatch;
}
