import type { EntityKind } from './kind.js';

/** The kinds at the subject and object ends of each type of link. */
export const LINK_ENDS = {
  GENE_DISEASE: ['GENE', 'DISEASE'],
  LNCRNA_DISEASE: ['LNCRNA', 'DISEASE'],
  MIRNA_DISEASE: ['MIRNA', 'DISEASE'],
  DRUG_DISEASE: ['DRUG', 'DISEASE'],
  DRUG_GENE: ['DRUG', 'GENE'],
  MIRNA_GENE: ['MIRNA', 'GENE'],
  LNCRNA_MIRNA: ['LNCRNA', 'MIRNA'],
  MIRNA_DRUG: ['MIRNA', 'DRUG'],
  IS_A: ['DISEASE', 'DISEASE'],
  GENE_GENE: ['GENE', 'GENE'],
  GENE_PROCESS: ['GENE', 'PROCESS'],
} as const satisfies Record<string, readonly [EntityKind, EntityKind]>;

export type LinkType = keyof typeof LINK_ENDS;

/** Links with no evidence of their own, which are stored packed. */
export type PackedType = 'GENE_GENE' | 'GENE_PROCESS';

/** Links that are Neo4j relationships, one a pair. */
export type RelationshipType = Exclude<LinkType, PackedType>;

/** Links that are projected from claims. IS_A comes from the ontology. */
export type ClaimType = Exclude<RelationshipType, 'IS_A'>;

export const LINK_TYPES = Object.keys(LINK_ENDS) as LinkType[];

export function isPacked(type: LinkType): type is PackedType {
  return type === 'GENE_GENE' || type === 'GENE_PROCESS';
}

export const RELATIONSHIP_TYPES = LINK_TYPES.filter((type): type is RelationshipType => !isPacked(type));
export const CLAIM_TYPES = RELATIONSHIP_TYPES.filter((type): type is ClaimType => type !== 'IS_A');
