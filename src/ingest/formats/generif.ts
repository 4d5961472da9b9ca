import { linkFormat } from '../links/link-format.js';
import { DISEASE_ID, INTEGER, NUMBER } from '../links/name-shapes.js';

/** GeneRIF sentences in which a program found a disease. The phrase that it matched is no name. */
export const geneRif = linkFormat({
  name: 'generif',
  source: {
    name: 'GeneRIF',
    homepage: 'https://www.ncbi.nlm.nih.gov/gene/about-generif',
    redistributable: false,
  },
  type: 'GENE_DISEASE',
  layouts: [
    [
      ['entrez', INTEGER],
      ['sentence'],
      ['pmid', /^\d/],
      ['umls', /^C\d{7}$/],
      ['doid', DISEASE_ID],
      [null],
      [null, NUMBER],
    ],
  ],
  evidence: () => ({ textMined: true }),
});

/** The Disease Ontology Annotation Framework: the same kind of mining, counted by pair. */
export const doaf = linkFormat({
  name: 'doaf',
  source: { name: 'DOAF', homepage: 'https://github.com/dhimmel/doaf', redistributable: false },
  type: 'GENE_DISEASE',
  columns: { doid: 'doid code', count: 'count' },
  required: ['doid', 'count'],
  evidence: () => ({ textMined: true }),
});
