import { group, range } from 'd3-array';
import { degree, entryRows, neighbours } from '../../domain/adjacency.js';
import { rowOf } from '../algebra/matrix.js';
import type { Method } from '../prediction/method.js';
import { popularity } from '../prediction/popularity.js';
import { largestMagnitude, tieLevel } from '../prediction/rank-scores.js';
import type { Training } from '../prediction/training.js';
import { blindScores } from './blind-scores.js';
import { LITTLE_STUDIED, standingsAmong, Tally } from './standing.js';
import type { Placement } from './standing.js';

/** Links that are held out together. A link is its position in `byRna.targets`. */
export interface Fold {
  number: number;
  heldOut: number[];
  /** Those of them that are ranked. The rest are neither positives nor negatives. */
  positives: number[];
  /** Where whole diseases are held out: these. Only they are ranked, and only the RNAs seen in training. */
  diseases?: number[];
}

/** For a disease with no link, popularity's product is 0 throughout; the RNA's degree is the fair baseline. */
const rnaPopularity: Method = {
  ...popularity,
  fit: (training) => ({
    ...popularity.fit(training, undefined),
    scoreDisease: () => Float64Array.from(training.rnas, (_, rna) => degree(training.byRna, rna)),
  }),
};

/** Fits without a fold's links, and ranks them among all pairs that are linked nowhere. */
export function placeFold(method: Method, whole: Training, fold: Fold): Placement[] {
  const diseases = fold.diseases ?? range(whole.diseases.length);
  const fitted = fold.diseases && method === popularity ? rnaPopularity : method;
  const { scores, degrees } = blindScores(
    fitted,
    whole,
    fold.heldOut,
    diseases.map((at) => whole.diseases[at]),
  );
  const largest = largestMagnitude(scores.values);
  const rowAt = new Map(diseases.map((disease, row) => [disease, rowOf(scores, row)]));
  const rnaOf = entryRows(whole.byRna);
  const positives = fold.positives.map((link) => {
    const [rna, disease] = [rnaOf[link], whole.byRna.targets[link]];
    return { link, disease, degree: degrees[rna], level: tieLevel(rowAt.get(disease)![rna], largest) };
  });
  const tallyFor = (some: typeof positives): Tally => new Tally(some.map((positive) => positive.level));
  const pooled = tallyFor(positives);
  const littleStudied = tallyFor(positives.filter((positive) => positive.degree <= LITTLE_STUDIED));
  const positivesOf = group(positives, (positive) => positive.disease);

  const placed = diseases.flatMap((disease) => {
    const own = positivesOf.get(disease) ?? [];
    const within = tallyFor(own);
    const matched: (Tally | undefined)[] = [];
    for (const [links, some] of group(own, (positive) => positive.degree)) matched[links] = tallyFor(some);
    const row = rowAt.get(disease)!;
    const linked = neighbours(whole.byDisease, disease);
    for (let rna = 0, next = 0; rna < row.length; rna++) {
      if (rna === linked[next]) next++;
      else if (degrees[rna] > 0 || !fold.diseases) {
        const level = tieLevel(row[rna], largest);
        pooled.add(level);
        within.add(level);
        matched[degrees[rna]]?.add(level);
        if (degrees[rna] <= LITTLE_STUDIED) littleStudied.add(level);
      }
    }
    const levels = own.map((positive) => positive.level);
    const amongPeers = standingsAmong(levels, levels);
    return own.map((positive, at) => {
      const withinDisease = within.standing(positive.level);
      const degreeMatched = matched[positive.degree]!.standing(positive.level);
      const rank = 1 + withinDisease.above + amongPeers[at].above;
      return {
        ...positive,
        withinDisease,
        degreeMatched,
        rank,
        ties: withinDisease.tied + amongPeers[at].tied,
      };
    });
  });
  return placed.map(({ level, degree: links, ...placement }) => ({
    ...placement,
    fold: fold.number,
    pooled: pooled.standing(level),
    littleStudied: links <= LITTLE_STUDIED ? littleStudied.standing(level) : undefined,
  }));
}
