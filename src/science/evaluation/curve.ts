import { groups, mean, range, sort } from 'd3-array';
import type { CurvePoint } from '../../domain/accuracy.js';
import { outranked } from './standing.js';
import type { Placement } from './standing.js';

const POINTS = 50;

/** The pooled ROC and precision–recall curves at fixed recalls, closer together near 0, averaged over folds. */
export function curve(placements: readonly Placement[], scale: number): CurvePoint[] {
  const folds = groups(placements, (placement) => placement.fold).map(([, fold]) =>
    sort(
      fold.map(({ pooled }) => pooled),
      ({ above, tied }) => above + tied / 2,
    ),
  );
  return range(1, POINTS + 1).flatMap((point) => {
    const recall = (point / POINTS) ** 1.5;
    const points = folds.map((standings) => {
      const found = Math.ceil(recall * standings.length);
      const last = standings[found - 1];
      return { rate: 1 - outranked(last), precision: found / (found + (last.above + last.tied / 2) / scale) };
    });
    const falsePositiveRate = mean(points, ({ rate }) => rate);
    if (falsePositiveRate === undefined) return [];
    return { recall, falsePositiveRate, precision: mean(points, ({ precision }) => precision)! };
  });
}
