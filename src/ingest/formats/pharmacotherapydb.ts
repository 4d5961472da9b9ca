import { linkFormat } from '../links/link-format.js';

/** Its category is DM (disease-modifying), SYM (symptomatic) or NOT (no indication). */
export const pharmacotherapyDb = linkFormat({
  name: 'pharmacotherapydb',
  source: {
    name: 'PharmacotherapyDB',
    terms: "CC0 for its own content; DrugBank's terms for DrugBank's",
    homepage: 'https://github.com/dhimmel/indications',
    redistributable: true,
  },
  type: 'DRUG_DISEASE',
  columns: { effect: 'category', curators: 'n curators|n resources' },
  required: ['effect', 'curators'],
});
