import type { DiseaseRanking, Method } from '../method.js';
import { Features } from './features.js';
import { INGREDIENTS } from './ingredients.js';
import type { Weights } from './ingredients.js';
import { learnWeights } from './learn-weights.js';
import type { Target } from './target.js';
import { weighFeatures, weighPair } from './weigh-features.js';

/** A log-linear model of which link is published next: the fame of its two ends, plus their affinity. */
export const consensus: Method<Weights> = {
  name: 'CONSENSUS',
  description:
    'The default. It adds up recent work on the RNA and on the disease, and four kinds of affinity between ' +
    "them, with weights learned from the data's own history. A score may be negative, and is no probability.",
  ingredients: INGREDIENTS,
  learn: (training) => learnWeights(training),
  fit(training, weights) {
    const features = new Features(training);
    const rank = (target: Target): DiseaseRanking =>
      weighFeatures(features.of(target), weights, training.rnas.length);
    // A page asks about one disease many times over.
    let last: { disease: string; ranking: DiseaseRanking } | undefined;
    const rankingOf = (disease: string): DiseaseRanking => {
      if (last?.disease !== disease) last = { disease, ranking: rank(features.targets.named(disease)) };
      return last.ranking;
    };
    let everyTarget: Target[] | undefined;
    return {
      scoreDisease: (disease) => rankingOf(disease).scores(),
      scoreRna(rna) {
        everyTarget ??= training.diseases.map((disease) => features.targets.named(disease));
        return Float64Array.from(everyTarget, (target) => weighPair(features.of(target), weights, rna));
      },
      explain: (rna, disease) => rankingOf(disease).explain(rna),
      lift: (disease) => rankingOf(disease).lift(),
      grounds: (rna, disease) => rankingOf(disease).grounds(rna),
      rankSimilar: (similarities) => rank(features.targets.similarTo(similarities)),
    };
  },
};
