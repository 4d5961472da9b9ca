import type { Measure } from '../measure.js';

const IS_A_WEIGHT = 0.8;

export const wang: Measure = {
  name: 'WANG',
  field: 'wang',
  description:
    "Wang et al. (2007): the share of the two terms' ancestry that they have in common, with near ancestors " +
    'weighing more. From 0 to 1. It needs terms, and no genes.',
  prepare(space) {
    const { offsets, targets, weights: steps } = space.ontology.above;
    const weights = steps.map((count) => IS_A_WEIGHT ** count);
    const weightForS = new Float64Array(space.size);

    const compare = <T>(s: number, use: (similarityTo: (t: number) => number) => T): T => {
      let totalOfS = 0;
      for (let at = offsets[s]; at < offsets[s + 1]; at++) totalOfS += weightForS[targets[at]] = weights[at];
      const result = use((t) => {
        let [common, totalOfT] = [0, 0];
        for (let at = offsets[t]; at < offsets[t + 1]; at++) {
          totalOfT += weights[at];
          if (weightForS[targets[at]] > 0) common += weightForS[targets[at]] + weights[at];
        }
        return common / (totalOfS + totalOfT);
      });
      for (const ancestor of space.ontology.ancestors(s)) weightForS[ancestor] = 0;
      return result;
    };

    return {
      pair: (s, t) => compare(s, (similarityTo) => similarityTo(t)),
      row: (s) => compare(s, (similarityTo) => new Float64Array(space.size).map((_, t) => similarityTo(t))),
      whyUndefined: (disease) => (space.isTerm(disease) ? undefined : 'NO_TERM'),
    };
  },
};
