import type { Measure } from '../measure.js';
import { resnik } from './resnik.js';

export const lin: Measure = {
  name: 'LIN',
  field: 'lin',
  description:
    "Lin (1998): Resnik's measure over the mean information content of the two terms. From 0 to 1.",
  prepare(space) {
    const { pair, row, whyUndefined } = resnik.prepare(space);
    const content = Float64Array.from(space.ontology.geneCounts, (count) =>
      space.ontology.informationContent(count),
    );
    const ratio = (shared: number, s: number, t: number): number => {
      const both = content[s] + content[t];
      // Two terms that each hold every gene cannot be told apart.
      return both === 0 ? 1 : (2 * shared) / both;
    };
    return {
      pair: (s, t) => ratio(pair(s, t), s, t),
      row: (s) => row(s).map((shared, t) => ratio(shared, s, t)),
      whyUndefined,
    };
  },
};
