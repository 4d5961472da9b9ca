import type { Direction, Effect } from '../../domain/claim.js';
import type { ClaimType } from '../../domain/link-type.js';

const UP = /^(up|over|high(er|ly)?|increased?|elevated|\+|↑)(regulat(ed|ion)|express(ed|ion))?$/;
const DOWN = /^(down|under|low(er|ly)?|decreased?|reduced|↓)(regulat(ed|ion)|express(ed|ion))?$/;

/** The direction that a cell states and nothing else: "up-regulates p53" is none. */
export function direction(cell: string): Direction | undefined {
  const word = cell
    .toLowerCase()
    .replace(/^(?:regulation|expression)\s?\[(.*)\]$/, '$1')
    .replace(/[\s\p{Pd}_]/gu, '');
  return UP.test(word) ? 'UP' : DOWN.test(word) ? 'DOWN' : undefined;
}

const EFFECT_WORDS: Partial<Record<ClaimType, [Effect, RegExp][]>> = {
  DRUG_DISEASE: [
    ['DISEASE_MODIFYING', /^(dm|disease.?modifying)$/i],
    ['SYMPTOMATIC', /^(sym|symptomatic|palliative)$/i],
  ],
  DRUG_GENE: [
    ['MECHANISM', /^(moa|mechanism(.of.action)?)$/i],
    ['BINDING', /^bind(s|ing)$/i],
  ],
  MIRNA_DRUG: [
    ['RESISTANT', /^resistan(t|ce)$/i],
    ['SENSITIVE', /^sensitiv(e|ity)$/i],
  ],
};

export function effect(type: ClaimType, cell: string): Effect | undefined {
  return EFFECT_WORDS[type]?.find(([, words]) => words.test(cell))?.[0];
}

const FIRST_YEAR = 1900;

/** The year in a cell, if a paper could have appeared in it. */
export function year(cell: string): number | undefined {
  const digits = /(?<!\d)\d{4}(?!\d)/.exec(cell.replace(/^(\d)[,.'\s](\d{3})(?!\d)/, '$1$2'));
  const stated = Number(digits?.[0]);
  return stated >= FIRST_YEAR && stated <= new Date().getFullYear() + 1 ? stated : undefined;
}
