import { renameSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import { findJava, installedJavas, javasIn, type Java } from './find-java.js';
import type { LocalSettings } from './local-settings.js';
import { withFolderLock } from './with-folder-lock.js';

interface Njre {
  install(version: number, options: { installPath: string }): Promise<string>;
}

const WAYS_OUT = 'Install Java 17 or 21, run `docker compose up`, or set NEO4J_URI to a Neo4j of your own.';

/** The Java that the user named; otherwise a suitable one on this machine; otherwise a downloaded JRE 21. */
export async function provideJava({ java, cache }: LocalSettings, progress: Progress): Promise<Java> {
  if (java) {
    const named = await findJava([java]);
    if (named) return named;
    const message = `NOSOGRAPH_JAVA (${java}) is not the java program of Java 17 or 21. Correct or unset it.`;
    throw new NosographError('BAD_CONFIGURATION', message);
  }

  const folder = join(cache, 'java');
  const shelf = join(folder, 'jre');
  const found = await findJava([...javasIn(shelf), ...installedJavas()]);
  if (found) return found;

  progress('Fetching Java 21 (first start only)');
  return withFolderLock(folder, 'NOSOGRAPH_CACHE', async () => {
    if (!(await findJava(javasIn(shelf)))) await fetchJre(folder, shelf);
    const fetched = await findJava(javasIn(shelf));
    if (fetched) return fetched;
    throw new NosographError('DOWNLOAD_FAILED', `The downloaded Java does not run here. ${WAYS_OUT}`);
  });
}

/** Unpacks aside, so that an interrupted download is never taken for a JRE. */
async function fetchJre(folder: string, shelf: string): Promise<void> {
  const staging = await mkdtemp(join(folder, 'staging-'));
  try {
    const njre: Njre = createRequire(import.meta.url)('njre');
    // njre unpacks beside installPath, not in it.
    const unpacked = await njre.install(21, { installPath: join(staging, 'beside') });
    rmSync(shelf, { recursive: true, force: true });
    renameSync(unpacked, shelf);
  } catch (cause) {
    const message = `Neo4j needs Java 17 or 21. None was found, and fetching one failed (${(cause as Error).message}).`;
    throw new NosographError('DOWNLOAD_FAILED', `${message} ${WAYS_OUT}`, {}, { cause });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
