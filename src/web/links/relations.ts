import type { Kind, LinkType } from '../client/graphql.js';

/** One list of known links: the `field` of an entity of kind `from`, which holds entities of kind `to`. */
export interface Relation {
  from: Kind;
  field: string;
  to: Kind;
  type: LinkType;
}

export const RELATIONS: Relation[] = [
  { from: 'DISEASE', field: 'lncRnas', to: 'LNCRNA', type: 'LNCRNA_DISEASE' },
  { from: 'DISEASE', field: 'miRnas', to: 'MIRNA', type: 'MIRNA_DISEASE' },
  { from: 'DISEASE', field: 'genes', to: 'GENE', type: 'GENE_DISEASE' },
  { from: 'DISEASE', field: 'drugs', to: 'DRUG', type: 'DRUG_DISEASE' },
  { from: 'LNCRNA', field: 'diseases', to: 'DISEASE', type: 'LNCRNA_DISEASE' },
  { from: 'LNCRNA', field: 'miRnas', to: 'MIRNA', type: 'LNCRNA_MIRNA' },
  { from: 'MIRNA', field: 'diseases', to: 'DISEASE', type: 'MIRNA_DISEASE' },
  { from: 'MIRNA', field: 'targets', to: 'GENE', type: 'MIRNA_GENE' },
  { from: 'MIRNA', field: 'lncRnas', to: 'LNCRNA', type: 'LNCRNA_MIRNA' },
  { from: 'MIRNA', field: 'drugs', to: 'DRUG', type: 'MIRNA_DRUG' },
  { from: 'GENE', field: 'diseases', to: 'DISEASE', type: 'GENE_DISEASE' },
  { from: 'GENE', field: 'miRnas', to: 'MIRNA', type: 'MIRNA_GENE' },
  { from: 'GENE', field: 'drugs', to: 'DRUG', type: 'DRUG_GENE' },
  { from: 'DRUG', field: 'diseases', to: 'DISEASE', type: 'DRUG_DISEASE' },
  { from: 'DRUG', field: 'targets', to: 'GENE', type: 'DRUG_GENE' },
  { from: 'DRUG', field: 'miRnas', to: 'MIRNA', type: 'MIRNA_DRUG' },
];

/** A link's type names its subject first. */
export const isFromSubject = ({ from, type }: Relation): boolean => type.startsWith(`${from}_`);
