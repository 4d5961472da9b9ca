import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { NosographError } from '../../domain/nosograph-error.js';
import { packageFile } from '../../domain/package-file.js';
import type { Progress } from '../../domain/progress.js';
import type { LocalSettings } from './local-settings.js';
import { readIfPresent } from './read-if-present.js';
import { withFolderLock } from './with-folder-lock.js';

export interface JarLock {
  neo4j: string;
  /** In class-path order. Coordinates are `group:artifact:version[:classifier]`. */
  jars: { coordinates: string; bytes: number; sha256: string }[];
}

export interface Jars {
  folder: string;
  names: string[];
  /** Changes whenever any of the files does. */
  fingerprint: string;
}

const PARALLEL_DOWNLOADS = 8;

const step = ({ neo4j }: JarLock): string => `Fetching Neo4j ${neo4j} (MB, first start only)`;
const fileName = (coordinates: string): string => `${coordinates.split(':').slice(1).join('-')}.jar`;

/** Neo4j's jars, verified. Sums are read again only after a file's size or time has changed. */
export async function installJars(
  { cache, mavenMirror }: Pick<LocalSettings, 'cache' | 'mavenMirror'>,
  progress: Progress,
  lock: JarLock = JSON.parse(readFileSync(packageFile('seed/neo4j-jars.json'), 'utf8')),
): Promise<Jars> {
  const folder = join(cache, `neo4j-${lock.neo4j}`);
  const names = lock.jars.map((jar) => fileName(jar.coordinates));
  const stamp = join(folder, 'verified');
  const isVerified = (): boolean => readIfPresent(stamp) === fingerprint(folder, lock);

  if (!isVerified()) {
    progress(step(lock));
    await withFolderLock(folder, 'NOSOGRAPH_CACHE', async () => {
      if (isVerified()) return;
      for (const name of readdirSync(folder)) if (name.endsWith('.part')) rmSync(join(folder, name));
      await fetchJars(lock, folder, mavenMirror, progress);
      writeFileSync(stamp, fingerprint(folder, lock));
    });
  }
  return { folder, names, fingerprint: readIfPresent(stamp) };
}

function fingerprint(folder: string, { jars }: JarLock): string {
  const hash = createHash('sha256');
  try {
    for (const { coordinates, sha256 } of jars) {
      const { size, mtimeMs } = statSync(join(folder, fileName(coordinates)));
      hash.update(`${sha256} ${size} ${mtimeMs}\n`);
    }
  } catch {
    return 'incomplete';
  }
  return hash.digest('hex');
}

async function fetchJars(
  lock: JarLock,
  folder: string,
  mirror: string | undefined,
  progress: Progress,
): Promise<void> {
  // Loaded here because every start passes through this file, and only the first downloads.
  const { download } = await import('../download.js');
  const { artifactUrl } = await import('./artifact-url.js');
  const megabytes = (counts: number[]): number => Math.round(counts.reduce((a, b) => a + b) / 1e6);
  const total = megabytes(lock.jars.map((jar) => jar.bytes));
  const received = lock.jars.map(() => 0);
  const failure = new AbortController();

  const fetchJar = async (
    { coordinates, bytes, sha256 }: JarLock['jars'][number],
    at: number,
  ): Promise<void> => {
    const onBytes = (count: number): void => {
      received[at] = count;
      progress(step(lock), megabytes(received), total);
    };
    if (failure.signal.aborted) return;
    const url = await artifactUrl(coordinates, mirror);
    const destination = join(folder, fileName(coordinates));
    await download({ url, sha256, destination, onBytes, signal: failure.signal }).then(
      () => onBytes(bytes),
      (error) => failure.abort(error),
    );
  };
  const limit = pLimit(PARALLEL_DOWNLOADS);
  await Promise.all(lock.jars.map((jar, at) => limit(fetchJar, jar, at)));

  const cause = failure.signal.reason;
  if (cause?.code !== 'DOWNLOAD_FAILED') return failure.signal.throwIfAborted();
  const fix =
    'Run the command again to resume, set NOSOGRAPH_MAVEN_MIRROR to a Maven repository that you can reach, ' +
    'or set NEO4J_URI to use a Neo4j of your own.';
  throw new NosographError('DOWNLOAD_FAILED', `${cause.message} ${fix}`, cause.details, { cause });
}
