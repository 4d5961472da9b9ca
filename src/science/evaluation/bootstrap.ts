import { mean, quantile, range } from 'd3-array';
import type { Estimate, Interval } from '../../domain/accuracy.js';
import { seededRandom } from './seeded-draws.js';

export const DEFAULT_RESAMPLES = 1000;

/** Fills `weights` with how often each of `keys` comes up in as many draws with replacement. */
export function resample(keys: readonly number[], weights: Float64Array, random: () => number): void {
  weights.fill(0);
  for (let draw = 0; draw < keys.length; draw++) weights[keys[Math.floor(random() * keys.length)]]++;
}

/** The central 95% of the draws that are defined. */
export function percentileInterval(draws: readonly number[]): Interval | undefined {
  const [low, high] = [quantile(draws, 0.025), quantile(draws, 0.975)];
  return low === undefined || high === undefined ? undefined : { low, high };
}

export function meanWithInterval(values: readonly number[], seed: number): Estimate {
  const [keys, weights, random] = [
    range(values.length),
    new Float64Array(values.length),
    seededRandom(seed, -1),
  ];
  const draws = range(DEFAULT_RESAMPLES).map(() => {
    resample(keys, weights, random);
    return mean(values, (value, at) => value * weights[at])!;
  });
  return { value: mean(values) ?? NaN, low: NaN, high: NaN, ...percentileInterval(draws) };
}
