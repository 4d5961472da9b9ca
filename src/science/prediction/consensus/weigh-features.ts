import { rollups, sum } from 'd3-array';
import { largestFirst } from '../method.js';
import type { Contribution, DiseaseRanking } from '../method.js';
import type { DiseaseFeatures } from './features.js';
import { AFFINITIES, ingredientOf } from './ingredients.js';
import type { Feature, Weights } from './ingredients.js';

/** One disease's scores: each is the weighted sum of the pair's features. */
export function weighFeatures(features: DiseaseFeatures, weights: Weights, rnaCount: number): DiseaseRanking {
  const all = Object.keys(weights) as Feature[];
  const total = (names: readonly Feature[]): Float64Array => {
    const totals = new Float64Array(rnaCount);
    for (const name of names) {
      const [weight, value] = [weights[name], features.column(name)];
      for (let rna = 0; rna < rnaCount; rna++) totals[rna] += weight * value(rna);
    }
    return totals;
  };
  return {
    scores: () => total(all),
    lift: () => total(AFFINITIES).map(Math.exp),
    explain: (rna) =>
      merged(
        all.map((name) => ({
          via: 'INGREDIENT',
          name: ingredientOf(name),
          value: weights[name] * features.column(name)(rna),
        })),
      ),
    grounds: (rna) =>
      merged(
        AFFINITIES.flatMap((name) => {
          // The score would fall by `gain` without this support, and the parts share that by their size.
          const { observed, parts } = features.supports[name];
          const support = observed(rna);
          const gain = weights[name] * Math.log1p(support);
          return parts(rna).map((part) => ({ ...part, value: (gain * part.value) / support }));
        }),
      ),
  };
}

/** One of those scores, the same to the last bit. */
export function weighPair(features: DiseaseFeatures, weights: Weights, rna: number): number {
  const all = Object.keys(weights) as Feature[];
  return all.reduce((score, name) => score + weights[name] * features.column(name)(rna), 0);
}

function merged(parts: Contribution[]): Contribution[] {
  const groups = rollups(
    parts,
    (same) => ({ ...same[0], value: sum(same, (part) => part.value) }),
    (part) => `${part.via} ${part.name}`,
  );
  return largestFirst(groups.map(([, part]) => part));
}
