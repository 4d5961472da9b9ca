import type { Measure } from '../measure.js';

export const informationFlow: Measure = {
  name: 'INFORMATION_FLOW',
  field: 'informationFlow',
  description:
    "The cosine of two diseases' information flows through the gene network, from 0 to 1. " +
    'Most values are tiny. It needs genes, and no term.',
  prepare: (space) => ({
    pair: (s, t) => space.informationFlow(s, t),
    row: (s) => space.informationFlowRow(s),
    whyUndefined: (disease) => (space.hasGenes(disease) ? undefined : 'NO_GENES'),
  }),
};
