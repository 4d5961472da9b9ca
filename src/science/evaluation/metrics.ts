import { groups, sort } from 'd3-array';
import type { Metric } from '../../domain/accuracy.js';
import { outranked } from './standing.js';
import type { Placement, Standing } from './standing.js';

/** How many times each link and each disease counts: once, or as a bootstrap resample drew it. */
export interface Weights {
  links: Float64Array;
  diseases: Float64Array;
}

/** A metric, prepared so that it is quick to compute again under other weights. NaN where undefined. */
export type Statistic = (weights: Weights) => number;

type Comparison = (placement: Placement) => Standing | undefined;

/** `scale` is the number of links that each placement stands for, which is above 1 in a sample. */
export function statistics(placements: readonly Placement[], scale: number): Record<Metric, Statistic> {
  const auroc = (comparison: Comparison) => (some: readonly Placement[]) =>
    meanOverLinks(some, (placement) => (comparison(placement) ? outranked(comparison(placement)!) : NaN));
  const precision = (comparison: Comparison) => (some: readonly Placement[]) =>
    averagePrecision(some, comparison, scale);
  // A tie that straddles the cut counts by the share of it that falls inside.
  const recallAt = (k: number) => (some: readonly Placement[]) =>
    meanOverLinks(some, ({ rank, ties }) => Math.max(0, Math.min(1, (k - rank + 1) / ties)));
  const pooled: Comparison = (placement) => placement.pooled;
  const within: Comparison = (placement) => placement.withinDisease;
  const little: Comparison = (placement) => placement.littleStudied;
  return {
    auroc: overFolds(placements, auroc(pooled)),
    averagePrecision: overFolds(placements, precision(pooled)),
    degreeMatchedAuroc: overFolds(
      placements,
      auroc((placement) => placement.degreeMatched),
    ),
    perDiseaseAuroc: overDiseases(placements, auroc(within)),
    // A sample holds too few links of any one disease to say how they crowd each other.
    perDiseaseAveragePrecision: overDiseases(scale > 1 ? [] : placements, precision(within)),
    recallAt10: overFolds(placements, recallAt(10)),
    recallAt20: overFolds(placements, recallAt(20)),
    recallAt100: overFolds(placements, recallAt(100)),
    littleStudiedAuroc: overFolds(placements, auroc(little)),
    littleStudiedAveragePrecision: overFolds(placements, precision(little)),
  };
}

type OverLinks = (linkWeights?: Float64Array) => number;

function overFolds(placements: readonly Placement[], metric: (fold: Placement[]) => OverLinks): Statistic {
  const folds = groups(placements, (placement) => placement.fold).map(([, fold]) => metric(fold));
  return ({ links }) => weightedMean(folds.map((fold) => fold(links)));
}

function overDiseases(placements: readonly Placement[], metric: (fold: Placement[]) => OverLinks): Statistic {
  const byDisease = groups(
    placements,
    (placement) => placement.disease,
    (placement) => placement.fold,
  );
  const means = byDisease.map(([, folds]) => weightedMean(folds.map(([, fold]) => metric(fold)())));
  const keys = byDisease.map(([disease]) => disease);
  return ({ diseases }) => weightedMean(means, keys, diseases);
}

function meanOverLinks(
  placements: readonly Placement[],
  valueOf: (placement: Placement) => number,
): OverLinks {
  const values = Float64Array.from(placements, valueOf);
  const links = placements.map((placement) => placement.link);
  return (weights) => weightedMean(values, links, weights);
}

/** Skips what is NaN. */
function weightedMean(values: ArrayLike<number>, keys?: readonly number[], weights?: Float64Array): number {
  let [sum, total] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    const weight = weights ? weights[keys![at]] : 1;
    sum += weight * values[at];
    total += weight;
  }
  return sum / total;
}

/**
 * The step-wise sum, with each tie as one step. Links go by the negatives that reach them, which in a fold
 * is the order of their scores, and in leave-one-out is the only scale that their separate fits share.
 */
function averagePrecision(
  placements: readonly Placement[],
  comparison: Comparison,
  scale: number,
): OverLinks {
  const ranked = sort(
    placements.flatMap((placement) => {
      const standing = comparison(placement);
      return standing
        ? [{ link: placement.link, reached: standing.above + standing.tied, level: standing.level }]
        : [];
    }),
    (a, b) => a.reached - b.reached || b.level - a.level,
  );
  const links = Int32Array.from(ranked, ({ link }) => link);
  const reachedAtStepEnd = Float64Array.from(ranked, ({ reached, level }, at) =>
    ranked[at + 1]?.reached === reached && ranked[at + 1].level === level ? -1 : reached,
  );
  return (weights) => {
    let [sum, found, step] = [0, 0, 0];
    for (let at = 0; at < links.length; at++) {
      step += weights ? weights[links[at]] : 1;
      if (reachedAtStepEnd[at] < 0 || step === 0) continue;
      found += step;
      sum += (step * found) / (found + reachedAtStepEnd[at] / scale);
      step = 0;
    }
    return sum / found;
  };
}
