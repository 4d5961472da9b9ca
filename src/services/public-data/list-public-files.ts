import { readFileSync } from 'node:fs';
import { packageFile } from '../../domain/package-file.js';
import type { Provenance } from '../../domain/parsed-file.js';

/** One file of the public data set, pinned by its checksum. */
export interface PublicFile {
  /** Where it goes in the cache. */
  path: string;
  description: string;
  sha256: string;
  bytes: number;
  /** A fixed copy, often a third party's. The makers publish at `provenance.homepage`. */
  url: string;
  provenance: Provenance;
}

export function listPublicFiles(): PublicFile[] {
  return JSON.parse(readFileSync(packageFile('seed/public.json'), 'utf8')) as PublicFile[];
}
