import { quantile } from 'd3-array';
import type { Interval } from '../../domain/accuracy.js';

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
