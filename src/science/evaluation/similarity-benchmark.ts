import { range } from 'd3-array';
import { largestMagnitude, tieLevel } from '../prediction/rank-scores.js';
import type { DiseaseSpace } from '../similarity/disease-space.js';
import { meanWithInterval } from './bootstrap.js';
import { DEFAULT_SEED, drawDistinct, seededRandom } from './seeded-draws.js';
import { outranked, standingsAmong } from './standing.js';

/** Two indices into `space.data.diseases`. */
export type DiseasePair = readonly [number, number];

export interface BenchmarkResult {
  auroc: number;
  /** A 95% interval, from resampling the similar pairs. */
  low: number;
  high: number;
  /** For each similar pair, the share of the negatives that it outranks. */
  shares: number[];
}

/**
 * The InfDisSim paper's negatives: ten times as many random pairs of terms that have genes, drawn 100
 * times. The mean AUROC of the draws is the AUROC against them all.
 */
export function randomNegatives(
  space: DiseaseSpace,
  similar: readonly DiseasePair[],
  seed = DEFAULT_SEED,
): DiseasePair[] {
  const annotated = range(space.size).filter((disease) => !space.whyUndefined(disease));
  if (annotated.length < 2) return [];
  const random = seededRandom(seed);
  const drawn = range(1000 * similar.length).map((): DiseasePair => {
    const [a, b] = drawDistinct(annotated.length, 2, random);
    return [annotated[a], annotated[b]];
  });
  return without(drawn, similar);
}

/** The other pairs among the benchmark's own diseases, which are all about as well studied. */
export function negativesWithin(similar: readonly DiseasePair[]): DiseasePair[] {
  const diseases = [...new Set(similar.flat())];
  return without(
    diseases.flatMap((a, at) => diseases.slice(0, at).map((b): DiseasePair => [a, b])),
    similar,
  );
}

/** The baseline that knows only how much each disease was studied. */
export function geneCountProduct({ ontology }: DiseaseSpace): (s: number, t: number) => number {
  return (s, t) => ontology.geneCounts[s] * ontology.geneCounts[t];
}

/** How well a measure tells similar pairs from negatives. An undefined similarity counts as 0. */
export function similarityBenchmark(
  similarity: (s: number, t: number) => number,
  similar: readonly DiseasePair[],
  negatives: readonly DiseasePair[],
  seed = DEFAULT_SEED,
): BenchmarkResult {
  const values = [...similar, ...negatives].map(([s, t]) => similarity(s, t) || 0);
  const largest = largestMagnitude(values);
  const levels = values.map((value) => tieLevel(value, largest));
  const shares = standingsAmong(levels.slice(0, similar.length), levels.slice(similar.length)).map(outranked);
  const { value, ...interval } = meanWithInterval(shares, seed);
  return { auroc: value, ...interval, shares };
}

function without(pairs: DiseasePair[], excluded: readonly DiseasePair[]): DiseasePair[] {
  const keys = new Set(excluded.flatMap(([s, t]) => [`${s} ${t}`, `${t} ${s}`]));
  return pairs.filter(([s, t]) => !keys.has(`${s} ${t}`));
}
