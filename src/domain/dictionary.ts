import type { EntityKind } from './kind.js';

export interface OntologyTerm {
  id: string;
  name: string;
  definition?: string;
  exactSynonyms: string[];
  otherSynonyms: string[];
  /** With prefixes as in `Mention.ids`: MSH becomes MESH, and UMLS_CUI becomes UMLS. */
  xrefs: string[];
  altIds: string[];
  parents: string[];
  obsolete: boolean;
  replacedBy: string[];
}

export interface GeneRecord {
  /** HGNC, NCBIGene and ENSEMBL CURIEs; the authority's own comes first. */
  ids: string[];
  symbol: string;
  name?: string;
  previousSymbols: string[];
  aliases: string[];
  category: 'CODING' | 'LNCRNA' | 'MIRNA' | 'OTHER_RNA' | 'PSEUDOGENE' | 'UNTYPED' | 'WITHDRAWN';
  /** The authority's own word for the type. */
  biotype: string;
  location?: string;
}

/** Settles what a written name means. */
export interface Mapping {
  kind: EntityKind;
  name: string;
  /** An id, or another name. */
  target: string;
  approximate: boolean;
}

/** A file that names things and links none. `release` is an ISO date, or empty where the file has none. */
export type Dictionary =
  | { type: 'ontology'; release: string; terms: OntologyTerm[] }
  | { type: 'nomenclature'; authority: 'HGNC' | 'NCBIGene'; release: string; genes: GeneRecord[] }
  | { type: 'mirnaAliases'; entries: { accession: string; names: string[] }[] }
  | { type: 'mirnaFamilies'; families: { accession: string; name: string; members: string[] }[] }
  | { type: 'mappings'; mappings: Mapping[] };
