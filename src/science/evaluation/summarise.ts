import { groups, mean } from 'd3-array';
import { METRIC_NAMES } from '../../domain/accuracy.js';
import type { Accuracy, Metric } from '../../domain/accuracy.js';
import { DEFAULT_RESAMPLES, percentileInterval, resample } from './bootstrap.js';
import { curve } from './curve.js';
import { statistics } from './metrics.js';
import type { Weights } from './metrics.js';
import { DEFAULT_SEED, seededRandom } from './seeded-draws.js';
import type { Placement, Standing } from './standing.js';

export interface Placed {
  method: string;
  placements: Placement[];
  /** Popularity's placements under the same plan. */
  baseline?: Placement[];
  sampledFrom?: number;
  /** 0 gives no intervals. */
  resamples?: number;
  seed?: number;
}

/**
 * The metrics, with intervals from resampling the held-out links, or the diseases for per-disease means. A
 * link that is held out in several repeats is drawn as one, so repeats do not narrow an interval.
 */
export function summarise(placed: Placed): Accuracy {
  const {
    method,
    placements,
    baseline,
    sampledFrom,
    resamples = DEFAULT_RESAMPLES,
    seed = DEFAULT_SEED,
  } = placed;
  const distinct = (keys: number[]): number[] => [...new Set(keys)].sort((a, b) => a - b);
  const links = distinct(placements.map((placement) => placement.link));
  const diseases = distinct(placements.map((placement) => placement.disease));
  const scale = (sampledFrom ?? links.length) / links.length;
  const ranked = new Set(links);
  const ours = statistics(placements, scale);
  const theirs =
    baseline &&
    statistics(
      baseline.filter((placement) => ranked.has(placement.link)),
      scale,
    );

  const weights: Weights = {
    links: new Float64Array((links.at(-1) ?? 0) + 1).fill(1),
    diseases: new Float64Array((diseases.at(-1) ?? 0) + 1).fill(1),
  };
  const measure = (): { value: number; gain: number }[] =>
    METRIC_NAMES.map((metric) => {
      const value = ours[metric](weights);
      return { value, gain: theirs ? value - theirs[metric](weights) : NaN };
    });
  const whole = measure();
  const random = seededRandom(seed, -1);
  const draws = Array.from({ length: resamples }, () => {
    resample(links, weights.links, random);
    resample(diseases, weights.diseases, random);
    return measure();
  });

  const values = {} as Record<Metric, number | null>;
  const intervals: Accuracy['intervals'] = {};
  const overPopularity: Accuracy['overPopularity'] = {};
  METRIC_NAMES.forEach((metric, at) => {
    values[metric] = Number.isNaN(whole[at].value) ? null : whole[at].value;
    const interval = percentileInterval(draws.map((draw) => draw[at].value));
    const gain = percentileInterval(draws.map((draw) => draw[at].gain));
    if (interval) intervals[metric] = interval;
    if (gain) overPopularity[metric] = { value: whole[at].gain, ...gain };
  });
  const little = placements.filter((placement) => placement.littleStudied);
  return {
    method,
    positives: links.length,
    ...(sampledFrom ? { sampledFrom } : {}),
    ...values,
    prevalence: prevalence(placements, (placement) => placement.pooled, scale) ?? 0,
    littleStudiedPositives: new Set(little.map((placement) => placement.link)).size,
    littleStudiedPrevalence: prevalence(little, (placement) => placement.littleStudied!, scale) ?? null,
    intervals,
    overPopularity,
    curve: curve(placements, scale),
  };
}

function prevalence(
  placements: Placement[],
  of: (placement: Placement) => Standing,
  scale: number,
): number | undefined {
  return mean(
    groups(placements, (placement) => placement.fold),
    ([, fold]) => fold.length / (fold.length + of(fold[0]).negatives / scale),
  );
}
