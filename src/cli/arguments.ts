import { InvalidArgumentError } from 'commander';

// Parsers of option values, for Commander.

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function countOrAll(text: string): number {
  if (text === 'all') return Infinity;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0, or "all".');
}

/** One of some upper-case names, written in any case. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known === text.toUpperCase());
    if (name) return name;
    throw new InvalidArgumentError(`Choose from ${names.join(', ').toLowerCase()}.`);
  };
}

export const seed = wholeNumber(0, 2 ** 31 - 1);
