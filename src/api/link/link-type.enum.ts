import type { ClaimType, LinkType } from '../../domain/link-type.js';
import { enumType } from '../enum-type.js';

const CLAIM_TYPES: Record<ClaimType, string> = {
  GENE_DISEASE: 'A protein-coding gene and a disease.',
  LNCRNA_DISEASE: 'An lncRNA and a disease.',
  MIRNA_DISEASE: 'A miRNA and a disease.',
  DRUG_DISEASE: 'A drug and a disease that it treats.',
  DRUG_GENE: 'A drug and its target.',
  MIRNA_GENE: 'A miRNA and its target.',
  LNCRNA_MIRNA: 'An lncRNA and a miRNA that it interacts with.',
  MIRNA_DRUG: 'A miRNA and a drug whose effect it changes.',
};

export const ClaimTypeEnum = enumType('ClaimType', 'The links that rest on claims.', CLAIM_TYPES);

export const LinkTypeEnum = enumType<LinkType>('LinkType', 'Every type of known link.', {
  ...CLAIM_TYPES,
  IS_A: 'A term and its parent in the Disease Ontology.',
  GENE_GENE: 'Two genes in a gene network.',
  GENE_PROCESS: 'A gene and a GO biological process.',
});
