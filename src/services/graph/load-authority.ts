import type { Dictionary, Mapping } from '../../domain/dictionary.js';
import type { Source } from '../../domain/manifest.js';
import { packageFile } from '../../domain/package-file.js';
import { readFile } from '../../ingest/read-file.js';
import { Authority } from '../../naming/authority.js';
import { decodeBlob, readBlobBytes } from '../../store/blobs.js';
import type { Executor } from '../../store/executor.js';

/** The blobs of the sources' dictionaries, oldest import first. */
export function dictionaryKeys(sources: readonly Pick<Source, 'files'>[]): string[] {
  return sources
    .flatMap((source) => source.files)
    .sort((a, b) => a.position - b.position)
    .flatMap((file) => file.dictionary ?? []);
}

export async function shippedMappings(): Promise<Mapping[]> {
  const { dictionary } = await readFile(packageFile('seed/mappings.tsv'));
  return dictionary?.type === 'mappings' ? dictionary.mappings : [];
}

/** The dictionaries are decoded on first use, which a request by id never makes. */
export async function loadAuthority(executor: Executor, keys: readonly string[]): Promise<() => Authority> {
  const [mappings, ...encoded] = await Promise.all([
    shippedMappings(),
    ...keys.map((key) => readBlobBytes(executor, key)),
  ]);
  let authority: Authority | undefined;
  return () => (authority ??= new Authority(encoded.splice(0).map(decodeBlob<Dictionary>), mappings));
}
