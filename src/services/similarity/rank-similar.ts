import { rankScores } from '../../science/prediction/rank-scores.js';
import type { Ranked } from '../../science/prediction/rank-scores.js';

/** A row of similarities, best first, without the undefined ones and without `own`. */
export function rankSimilar(
  row: Float64Array,
  own: number,
  first = Infinity,
): { ranked: Ranked[]; total: number } {
  const except: number[] = [];
  for (let index = 0; index < row.length; index++)
    if (index === own || Number.isNaN(row[index])) except.push(index);
  return {
    ranked: rankScores(row, { except, first: Math.max(first, 1) }),
    total: row.length - except.length,
  };
}
