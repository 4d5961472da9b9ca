import { bisector } from 'd3-array';
import { degree, entryRows, neighbours } from '../../domain/adjacency.js';
import type { Method } from '../prediction/method.js';
import { train } from '../prediction/methods.js';
import { largestMagnitude, tieLevel } from '../prediction/rank-scores.js';
import type { Training } from '../prediction/training.js';
import { blindScores } from './blind-scores.js';
import { placeFold } from './place-fold.js';
import { LITTLE_STUDIED } from './standing.js';
import type { Placement, Standing } from './standing.js';

/** Removes each of these links in turn, rescores, and ranks it among all pairs that are linked nowhere. */
export function placeLeftOut(method: Method, whole: Training, links: readonly number[]): Placement[] {
  if (method.updates) return placeByUpdates(method, whole, links);
  return links.flatMap((link) => placeFold(method, whole, { number: 0, heldOut: [link], positives: [link] }));
}

/** The negatives are sorted once; for each link, only those whose score changes are taken out and put back. */
function placeByUpdates(method: Method, whole: Training, links: readonly number[]): Placement[] {
  const withoutLink = train(method, whole).withoutLink!;
  const { byRna, byDisease } = whole;
  const size = byRna.rows;
  const before = blindScores(method, whole, []).scores.values;
  const largest = largestMagnitude(before);
  for (let disease = 0; disease < byDisease.rows; disease++) {
    for (const rna of neighbours(byDisease, disease)) before[disease * size + rna] = NaN;
  }
  const negatives = before.filter((score) => !Number.isNaN(score)).sort();
  const isLittle = (cell: number): boolean => degree(byRna, cell % size) <= LITTLE_STUDIED;
  const littleNegatives = before.filter((score, cell) => !Number.isNaN(score) && isLittle(cell)).sort();
  const byLevel = bisector((score: number) => tieLevel(score, largest));
  const among = (sorted: Float64Array, level: number): Standing => {
    const [from, to] = [byLevel.left(sorted, level), byLevel.right(sorted, level)];
    return { level, above: sorted.length - to, tied: to - from, negatives: sorted.length };
  };
  const count = (standing: Standing, score: number, change: 1 | -1): void => {
    const level = tieLevel(score, largest);
    standing.negatives += change;
    if (level > standing.level) standing.above += change;
    else if (level === standing.level) standing.tied += change;
  };

  const rnaOf = entryRows(byRna);
  return links.map((link) => {
    const [rna, disease] = [rnaOf[link], byRna.targets[link]];
    const { cells, scores } = withoutLink(rna, disease);
    const level = tieLevel(scores[cells.indexOf(disease * size + rna)], largest);
    const [pooled, littleStudied] = [among(negatives, level), among(littleNegatives, level)];
    const [withinDisease, degreeMatched] = [0, 1].map(() => ({ level, above: 0, tied: 0, negatives: 0 }));
    const remaining = degree(byRna, rna) - 1;
    cells.forEach((cell, at) => {
      if (Number.isNaN(before[cell])) return;
      const other = cell % size;
      const otherDegree = other === rna ? remaining : degree(byRna, other);
      count(pooled, before[cell], -1);
      count(pooled, scores[at], 1);
      if (isLittle(cell)) count(littleStudied, before[cell], -1);
      if (otherDegree <= LITTLE_STUDIED) count(littleStudied, scores[at], 1);
      if (cell - other !== disease * size) return;
      count(withinDisease, scores[at], 1);
      if (otherDegree === remaining) count(degreeMatched, scores[at], 1);
    });
    return {
      link,
      disease,
      fold: 0,
      pooled,
      withinDisease,
      degreeMatched,
      littleStudied: remaining <= LITTLE_STUDIED ? littleStudied : undefined,
      rank: withinDisease.above + 1,
      ties: withinDisease.tied + 1,
    };
  });
}
