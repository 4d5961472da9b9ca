import type { EntityKind } from './kind.js';

export const ENTITY_KINDS: readonly EntityKind[] = ['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG', 'PROCESS'];

/** One thing in the graph. Plain JSON with sorted lists, so that equal entities serialise equally. */
export interface Entity {
  /** A CURIE: an authority's (DOID:1909, HGNC:29665) or a local one (lncrna:7SL). */
  id: string;
  kind: EntityKind;
  name: string;
  /** Whether an authority knows it: for a disease, that it is a live Disease Ontology term. */
  identified: boolean;
  /** Exact synonyms, previous symbols, aliases, loci and arms, and other spellings in claims. */
  synonyms: string[];
  /** Its CURIEs in other vocabularies. */
  xrefs: string[];
  /** Retired ids, and local ids that its claims had before a dictionary or mapping merged them. */
  formerIds: string[];
  /** A term's definition, or a gene's full name. */
  description?: string;
  biotype?: string;
  /** Cytogenetic band of a gene or lncRNA. */
  location?: string;
  /** A miRNA's miRBase family. */
  family?: string;
}
