import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { HeldConnection } from '../../../src/domain/connection.js';
import { silent } from '../../../src/domain/progress.js';
import { loadConfiguration } from '../../../src/services/configuration.js';
import { connect } from '../../../src/services/connect.js';
import { startDatabase, stopDatabase } from '../../../src/services/local-database.js';
import { lockFolder } from '../../../src/store/local/with-folder-lock.js';
import type { Load } from './temporary-instance.js';

/** A local server under NOSOGRAPH_TEST_HOME that stays up, and stays loaded, from one run to the next. */
export async function keptInstance(name: string, load?: Load): Promise<HeldConnection> {
  const home = resolve(process.env.NOSOGRAPH_TEST_HOME!, name);
  const configuration = { ...loadConfiguration(), home };
  const loaded = join(home, 'loaded');
  const unlock = await lockFolder(home);

  const stale = load && (!existsSync(loaded) || process.env.NOSOGRAPH_TEST_RELOAD === 'true');
  if (stale) {
    if ((await stopDatabase(configuration)).running) throw new Error(`Another run is using ${home}.`);
    for (const path of [loaded, join(home, 'neo4j')]) rmSync(path, { recursive: true, force: true });
  }
  const held = await connect(configuration, silent);
  if (stale) await load(held).then(() => writeFileSync(loaded, ''));
  await startDatabase(configuration, silent);

  // Runs share a read-only fixture, but take turns at the instance that tests wipe.
  if (!load) return { ...held, release: () => held.release().then(() => unlock()) };
  await unlock();
  return held;
}
