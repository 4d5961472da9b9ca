import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { NosographError } from '../../domain/nosograph-error.js';
import { sha256OfFile } from '../../store/sha256-of-file.js';
import type { PublicFile } from './list-public-files.js';

/** The paths under a folder by checksum, for files that have the size of a wanted one. Names play no part. */
export async function findPublicFiles(folder: string, wanted: PublicFile[]): Promise<Map<string, string>> {
  const names = await readdir(folder, { recursive: true }).catch((error: Error) => {
    throw new NosographError('BAD_USER_INPUT', `--from needs a folder that can be read: ${error.message}.`);
  });
  const sizes = new Set(wanted.map(({ bytes }) => bytes));
  const paths = new Map<string, string>();
  for (const path of names.sort().map((name) => join(folder, name))) {
    const entry = await stat(path).catch(() => undefined);
    if (entry?.isFile() && sizes.has(entry.size)) paths.set(await sha256OfFile(path), path);
  }
  return paths;
}
