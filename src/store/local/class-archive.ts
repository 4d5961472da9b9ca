import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from './keeper-protocol.js';
import { homeFiles } from './local-settings.js';
import { readIfPresent } from './read-if-present.js';
import { withFolderLock } from './with-folder-lock.js';

// Most of Neo4j's start goes on loading 15,000 classes. Java can map them from an archive instead
// (class data sharing), which is specific to one Java and one set of jars.

/** By then the classes that real work needs have been loaded, and a short command has ended unburdened. */
const LISTING_MILLISECONDS = 20_000;

/** Java lists longer lines than it can read back. */
const LONGEST_LINE = 4000;

export function archivePath({ java, jars }: Launch): string {
  const key = createHash('sha256').update(`${java.build}${jars.fingerprint}`).digest('hex').slice(0, 16);
  return join(jars.folder, 'classes', `${key}.jsa`);
}

/** Java's options for finding Neo4j's classes: from the archive, or else listing them to make one. */
export function classOptions(launch: Launch): string[] {
  const archive = archivePath(launch);
  const sharing = existsSync(archive)
    ? `-XX:SharedArchiveFile=${archive}`
    : `-XX:DumpLoadedClassList=${homeFiles(launch.settings.home).classList}`;
  return [sharing, ...classPath(launch)];
}

/** Makes the archive beside a running Neo4j, on idle processor time, and gives up when that Neo4j stops. */
export async function makeArchive(launch: Launch, signal: AbortSignal): Promise<void> {
  const archive = archivePath(launch);
  const folder = dirname(archive);
  if (existsSync(archive)) return;
  await sleep(LISTING_MILLISECONDS, undefined, { signal });

  await withFolderLock(folder, 'NOSOGRAPH_CACHE', async () => {
    if (existsSync(archive) || signal.aborted) return;
    for (const name of readdirSync(folder)) if (name !== 'lock') rmSync(join(folder, name), { force: true });
    // The last line may still be being written.
    const lines = readIfPresent(homeFiles(launch.settings.home).classList).split('\n').slice(0, -1);
    const [list, partial] = [join(folder, 'list'), join(folder, `${process.pid}.part`)];
    writeFileSync(list, `${lines.filter((line) => line.length < LONGEST_LINE).join('\n')}\n`);

    const options = ['-Xshare:dump', `-XX:SharedClassListFile=${list}`, `-XX:SharedArchiveFile=${partial}`];
    const dump = spawn(launch.java.program, [...options, ...classPath(launch)], {
      cwd: launch.jars.folder,
      stdio: 'ignore',
      windowsHide: true,
      signal,
      killSignal: 'SIGKILL',
    });
    if (dump.pid) setPriority(dump.pid, constants.priority.PRIORITY_LOW);
    const [code] = await once(dump, 'exit');
    if (code === 0) renameSync(partial, archive);
  });
}

/** Jars are named from their own folder: 200 full paths would overrun the command line of Windows. */
function classPath({ jars: { names } }: Launch): string[] {
  // These are signed. Java archives no signed class, but ignores signatures on the boot path.
  const signed = names.filter((name) => name.startsWith('eclipse-collections'));
  return [`-Xbootclasspath/a:${signed.join(delimiter)}`, '-cp', names.join(delimiter)];
}
