import type { Claim, EdgeList } from './claim.js';
import type { Dictionary } from './dictionary.js';

/** Where a file comes from and what may be done with it. Absent means unknown. */
export interface Provenance {
  /** The default name of its source: the database for a known export, else the file's stem. */
  name: string;
  version?: string;
  terms?: string;
  homepage?: string;
  redistributable: boolean;
}

export interface SkippedRow {
  line: number;
  /** One of a few short phrases, since the report counts by it. */
  reason: string;
  detail?: string;
}

/** What one file holds. Each of its `rows` is either in `skipped` or in the content. */
export interface ParsedFile {
  /** The path as the user gave it. */
  file: string;
  format: string;
  /** SHA-256 of the bytes on disk. */
  checksum: string;
  provenance: Provenance;
  rows: number;
  skipped: SkippedRow[];
  /** Rows that were kept with a part dropped, such as an impossible year. */
  warnings: SkippedRow[];
  claims: Claim[];
  edges?: EdgeList;
  /** The line of each claim, or of each edge. Claims that share a line come from one row. */
  lines: number[];
  dictionary?: Dictionary;
}
