import type { Qualifiers } from './claim.js';
import type { PackedType } from './link-type.js';

/** What a link keeps of one of its claims: enough to filter and count without reading the claim. */
export interface Citation extends Qualifiers {
  claim: string;
  source: string;
  /** An end was resolved through a mapping that is marked approximate. */
  approximate?: true;
}

/** A distinct pair of entities, derived from claims. */
export interface Link {
  subject: string;
  object: string;
  /** In order of claim id; empty for IS_A. */
  citations: Citation[];
}

/**
 * The links of one type from one source, as columns that index the sorted entity `ids`. Each pair stands
 * once, with its largest weight. A gene network has no self-loops, and its subject is the lower index.
 */
export interface PackedLinks {
  type: PackedType;
  source: string;
  ids: string[];
  subjects: Int32Array;
  objects: Int32Array;
  weights: Float64Array;
}
