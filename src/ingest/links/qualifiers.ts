import type { Direction, Effect } from '../../domain/claim.js';
import type { ClaimType } from '../../domain/link-type.js';
import { keyword } from '../keyword.js';
import { wholeNumber } from '../whole-number.js';

const UP = /^(up|over|high(er|ly)?|increased?|elevated|\+|↑)(regulat(ed|ion)|express(ed|ion))?$/;
const DOWN = /^(down|under|low(er|ly)?|decreased?|reduced|↓)(regulat(ed|ion)|express(ed|ion))?$/;

/** The direction that a cell states and nothing else: "up-regulates p53" is none. */
export function direction(cell: string): Direction | undefined {
  const word = keyword(cell)
    .replace(/^(?:regulation|expression)\s?\[(.*)\]$/, '$1')
    .replace(/[\s\p{Pd}_]/gu, '');
  return UP.test(word) ? 'UP' : DOWN.test(word) ? 'DOWN' : undefined;
}

const EFFECT_WORDS: Partial<Record<ClaimType, [Effect, RegExp][]>> = {
  DRUG_DISEASE: [
    ['DISEASE_MODIFYING', /^(dm|disease.?modifying)$/],
    ['SYMPTOMATIC', /^(sym|symptomatic|palliative)$/],
  ],
  DRUG_GENE: [
    ['MECHANISM', /^(moa|mechanism(.of.action)?)$/],
    ['BINDING', /^bind(s|ing)$/],
  ],
  MIRNA_DRUG: [
    ['RESISTANT', /^resistan(t|ce)$/],
    ['SENSITIVE', /^sensitiv(e|ity)$/],
  ],
};

export function effect(type: ClaimType, cell: string): Effect | undefined {
  return EFFECT_WORDS[type]?.find(([, words]) => words.test(keyword(cell)))?.[0];
}

const FIRST_YEAR = 1900;

/** The year in a cell, if a paper could have appeared in it. */
export function year(cell: string): number | undefined {
  const digits = /(?<!\d)\d{4}(?!\d)/.exec(wholeNumber(cell) ?? cell);
  const stated = Number(digits?.[0]);
  return stated >= FIRST_YEAR && stated <= new Date().getFullYear() + 1 ? stated : undefined;
}
