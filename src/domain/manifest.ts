import type { EntityKind } from './kind.js';
import type { ClaimType, LinkType, PackedType } from './link-type.js';
import type { Provenance } from './parsed-file.js';

export interface SourceFile {
  name: string;
  format: string;
  checksum: string;
  rows: number;
  /** The flags that it was read with, since another sheet of the same bytes is another file. */
  flags?: string;
  /** Its place among all imported files; of two mappings for a name, the later wins. */
  position: number;
  /** The blob of its dictionary. */
  dictionary?: string;
  /** The blob of its edge list. */
  edges?: string;
}

/** A named set of claims and dictionaries, which is replaced or removed as a whole. */
export interface Source extends Provenance {
  /** Part of the demo, which the first real data removes. */
  demo?: true;
  updatedAt: string;
  files: SourceFile[];
  claims: number;
}

export interface PackedEntry {
  type: PackedType;
  source: string;
  links: number;
  blob: string;
}

/** A part of the graph that is loaded, and goes stale, on its own. TERMS is the set of live terms. */
export type GraphPart = LinkType | 'ENTITIES' | 'TERMS';

export interface Counts {
  entities: Partial<Record<EntityKind | 'TERM', number>>;
  links: Partial<Record<LinkType, number>>;
  claims: Partial<Record<ClaimType, number>>;
}

/** What one published version of the graph consists of. */
export interface Manifest {
  version: number;
  sources: Source[];
  packed: PackedEntry[];
  /** The last version in which each part changed. */
  changedIn: Partial<Record<GraphPart, number>>;
  counts: Counts;
}

export const EMPTY_MANIFEST: Manifest = {
  version: 0,
  sources: [],
  packed: [],
  changedIn: {},
  counts: { entities: {}, links: {}, claims: {} },
};
