import { geneProfiles } from '../gene-profiles.js';
import type { Measure } from '../measure.js';

export const geneProfile: Measure = {
  name: 'GENE_PROFILE',
  field: 'geneProfile',
  description:
    "How alike the other diseases are that two diseases' genes point to, beyond what the number of genes " +
    'predicts. Nearness in the ontology adds to it. From 0 to 1; close relatives reach 0.5 to 0.7. It needs ' +
    'genes, and no term.',
  prepare(space) {
    const profiles = geneProfiles(space);
    return {
      pair: (s, t) => profiles.similarity(s, t),
      row: (s) => profiles.row(s),
      whyUndefined: (disease) => (space.hasGenes(disease) ? undefined : 'NO_GENES'),
    };
  },
};
