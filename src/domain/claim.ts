import type { ClaimType, PackedType } from './link-type.js';

/** One end of a claim, as its source wrote it. */
export interface Mention {
  /** The name cell, trimmed; empty when the source gives only ids. It may itself be an id. */
  name: string;
  /** CURIEs from id columns: DOID, MESH, OMIM, UMLS, HGNC, NCBIGene, ENSEMBL, DRUGBANK, GO and the like. */
  ids: string[];
}

export const DIRECTIONS = ['UP', 'DOWN'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What a drug does: to a disease (first two), to a target (next two), or under a miRNA (last two). */
export const EFFECTS = [
  'DISEASE_MODIFYING',
  'SYMPTOMATIC',
  'MECHANISM',
  'BINDING',
  'RESISTANT',
  'SENSITIVE',
] as const;
export type Effect = (typeof EFFECTS)[number];

/** The part of a claim's evidence that filters and methods read. */
export interface Qualifiers {
  pmid?: number;
  /** The year that the source states; never an estimate. */
  year?: number;
  direction?: Direction;
  effect?: Effect;
  textMined?: true;
  /** The target is one subunit of a complex that the drug acts on. */
  complex?: true;
}

/** One row of evidence. A row with several PMIDs or several genes gives a claim for each. */
export interface Claim extends Qualifiers {
  /** The link as written. A non-coding RNA in a gene table projects to another type. */
  type: ClaimType;
  subject: Mention;
  object: Mention;
  method?: string;
  /** A drug's action on its target, such as "blocker". */
  action?: string;
  sentence?: string;
}

export interface StoredClaim extends Claim {
  /** A hash of the source's name and the claim's content. */
  id: string;
  source: string;
}

/** Claims with no evidence of their own, as columns. `subjects` and `objects` index `mentions`. */
export interface EdgeList {
  type: PackedType;
  mentions: Mention[];
  subjects: Int32Array;
  objects: Int32Array;
  /** 1 where the file has no weights. */
  weights: Float64Array;
}
