import { extent, range } from 'd3-array';
import type { LeftOut } from '../../domain/accuracy.js';
import { degree, entryRows } from '../../domain/adjacency.js';
import { estimateYear } from '../../domain/estimate-year.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { compileRnaLinks } from '../prediction/training.js';
import type { RnaClaim, RnaLinks } from '../prediction/training.js';
import type { Fold } from './place-fold.js';
import { DEFAULT_SEED, seededRandom, shuffledRange } from './seeded-draws.js';

/** Which links are hidden from a method, and when. Plain data. */
export interface Plan {
  /** Training and test links together. */
  links: RnaLinks;
  /** Absent for leave-one-out. */
  folds?: Fold[];
  leftOut?: LeftOut;
}

export interface FoldOptions {
  folds?: number;
  repeats?: number;
  seed?: number;
}

export const FOLD_DEFAULTS = { folds: 5, repeats: 10, seed: DEFAULT_SEED };

export function leaveOneOutPlan(claims: readonly RnaClaim[]): Plan {
  const links = compileRnaLinks(claims);
  requireAtLeast(2, links.byRna.targets.length, 'links');
  return { links };
}

export function kFoldPlan(claims: readonly RnaClaim[] | RnaLinks, options: FoldOptions = {}): Plan {
  const links = 'byRna' in claims ? claims : compileRnaLinks(claims);
  const parts = deal(links.byRna.targets.length, 'links', options);
  return { links, folds: parts.map((heldOut, number) => ({ number, heldOut, positives: heldOut })) };
}

/** Hides every link of a part of the diseases, so that the method is asked about diseases it has never seen. */
export function diseaseHoldOutPlan(claims: readonly RnaClaim[], options: FoldOptions = {}): Plan {
  const links = compileRnaLinks(claims);
  const { byRna } = links;
  const rnaOf = entryRows(byRna);
  const folds = deal(links.diseases.length, 'diseases', options).map((diseases, number) => {
    const hidden = new Set(diseases);
    const heldOut = range(rnaOf.length).filter((link) => hidden.has(byRna.targets[link]));
    const remaining = Int32Array.from(links.rnas, (_, rna) => degree(byRna, rna));
    for (const link of heldOut) remaining[rnaOf[link]]--;
    return { number, diseases, heldOut, positives: heldOut.filter((link) => remaining[rnaOf[link]] > 0) };
  });
  const unseenRnaOrDisease = rnaOf.length - new Set(folds.flatMap((fold) => fold.positives)).size;
  return { links, folds, leftOut: { knownInTraining: 0, unseenRnaOrDisease, undated: 0 } };
}

/** Covers the RNAs and diseases seen in training. An `undated` pair is neither a positive nor a negative. */
export function holdOutPlan(
  training: readonly RnaClaim[],
  test: readonly RnaClaim[],
  undated: readonly RnaClaim[] = [],
): Plan {
  const pairOf = ({ rna, disease }: RnaClaim): string => `${rna}\t${disease}`;
  const known = new Set(training.map(pairOf));
  const [rnas, diseases] = [
    new Set(training.map((row) => row.rna)),
    new Set(training.map((row) => row.disease)),
  ];
  const isCandidate = (row: RnaClaim): boolean =>
    rnas.has(row.rna) && diseases.has(row.disease) && !known.has(pairOf(row));
  const tested = new Set(test.map(pairOf));
  const links = compileRnaLinks([...training, ...[...test, ...undated].filter(isCandidate)]);
  const pairs = Array.from(entryRows(links.byRna), (rna, link) =>
    pairOf({ rna: links.rnas[rna], disease: links.diseases[links.byRna.targets[link]] }),
  );
  const heldOut = range(pairs.length).filter((link) => !known.has(pairs[link]));
  const positives = heldOut.filter((link) => tested.has(pairs[link]));
  const knownInTraining = [...tested].filter((pair) => known.has(pair)).length;
  const leftOut = {
    knownInTraining,
    unseenRnaOrDisease: tested.size - knownInTraining - positives.length,
    undated: new Set(undated.map(pairOf).filter((pair) => !known.has(pair) && !tested.has(pair))).size,
  };
  return { links, folds: [{ number: 0, heldOut, positives }], leftOut };
}

/**
 * Trains on the claims up to and including a year, and tests on the links that came later. Most sources state
 * no year, so it is estimated from the PMID where there is one.
 */
export function yearPlan(claims: readonly RnaClaim[], year: number): Plan {
  const yearOf = (claim: RnaClaim): number => claim.year || (claim.pmid ? estimateYear(claim.pmid) : NaN);
  const earlier = claims.filter((claim) => yearOf(claim) <= year);
  const later = claims.filter((claim) => yearOf(claim) > year);
  if (earlier.length === 0 || later.length === 0) {
    const [first, last] = extent(claims, yearOf);
    const found = first ? `they run from ${first} to ${last}` : 'none has a year or a PMID';
    const message = `A split after ${year} needs claims on both sides of it, but ${found}. Choose another year, or give a test file.`;
    throw new NosographError('BAD_USER_INPUT', message);
  }
  return holdOutPlan(
    earlier,
    later,
    claims.filter((claim) => !yearOf(claim)),
  );
}

/** Deals the numbers below `size` into equal parts, afresh for each repeat. */
function deal(size: number, what: string, options: FoldOptions): number[][] {
  const { folds = FOLD_DEFAULTS.folds, repeats = FOLD_DEFAULTS.repeats, seed = FOLD_DEFAULTS.seed } = options;
  requireAtLeast(folds, size, what);
  return range(repeats).flatMap((repeat) => {
    const order = shuffledRange(size, seededRandom(seed, repeat));
    return range(folds).map((fold) => order.filter((_, at) => at % folds === fold).sort((a, b) => a - b));
  });
}

function requireAtLeast(needed: number, found: number, what: string): void {
  if (found >= needed) return;
  throw new NosographError(
    'BAD_USER_INPUT',
    `This protocol needs at least ${needed} ${what}, and there are ${found}.`,
  );
}
