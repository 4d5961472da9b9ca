import type { Training } from '../training.js';
import { isAffinity } from './features.js';
import { historyExamples } from './history-examples.js';
import { BUILT_IN_WEIGHTS, ingredientOf } from './ingredients.js';
import type { Feature, Ingredient, Weights } from './ingredients.js';
import { logisticRegression } from './logistic-regression.js';

/** A standard deviation of about 0.3 around each built-in weight. */
const PRECISION = 10;

/**
 * The weights that would best have foreseen the training set's later papers from its earlier ones. Random
 * folds do not resemble the future, so data with no dates keeps the built-in weights. The ingredients in
 * `without` get no weight, which is how an ablation measures them.
 */
export function learnWeights(training: Training, without: readonly Ingredient[] = []): Weights {
  const all = Object.keys(BUILT_IN_WEIGHTS) as Feature[];
  const features = all.filter((feature) => !without.includes(ingredientOf(feature)));
  const learned = logisticRegression(historyExamples(training, features), {
    means: features.map((feature) => BUILT_IN_WEIGHTS[feature]),
    precision: PRECISION,
    // Evidence for a link must never count against it.
    nonNegative: features.map(isAffinity),
  });
  return Object.fromEntries(
    all.map((feature) => [feature, learned[features.indexOf(feature)] ?? 0]),
  ) as Weights;
}
