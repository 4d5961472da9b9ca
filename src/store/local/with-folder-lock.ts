import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { unwritableFolder } from '../unwritable-folder.js';

/** Runs `work` in one process at a time. The lock of a killed process lapses after five seconds. */
export async function withFolderLock<T>(folder: string, setting: string, work: () => Promise<T>): Promise<T> {
  const unlock = await lockFolder(folder).catch((error) => {
    throw unwritableFolder(folder, error, setting);
  });
  try {
    return await work();
  } finally {
    await unlock().catch(() => undefined);
  }
}

export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Losing the lock, as a sleeping laptop may, only repeats work: renames are atomic and Neo4j locks its store.
  const options = { lockfilePath: join(folder, 'lock'), stale: 5000, onCompromised: () => undefined };
  for (;;) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(100);
    }
  }
}
