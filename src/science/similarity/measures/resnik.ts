import type { Measure } from '../measure.js';

export const resnik: Measure = {
  name: 'RESNIK',
  field: 'resnik',
  description:
    "Resnik (1995): the information content of the two terms' most informative common ancestor, " +
    'by its share of all genes. From 0 up.',
  prepare(space) {
    const { ontology } = space;
    return {
      pair: (s, t) => ontology.informationContent(ontology.micaGeneCount(s, t)),
      row: (s) =>
        new Float64Array(ontology.micaGeneCounts(s)).map((count) => ontology.informationContent(count)),
      whyUndefined: (disease) => space.whyUndefined(disease),
    };
  },
};
