import type { Measure } from '../measure.js';

export const infDisSim: Measure = {
  name: 'INF_DIS_SIM',
  field: 'infDisSim',
  description:
    'InfDisSim: information flow, times the shares that the two terms have of the genes of their most ' +
    'informative common ancestor. From 0 to 1; it favours diseases with many genes.',
  prepare: (space) => ({
    pair: (s, t) => space.infDisSim(s, t),
    row: (s) => space.infDisSimRow(s),
    whyUndefined: (disease) => space.whyUndefined(disease),
  }),
};
