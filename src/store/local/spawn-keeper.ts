import { spawn } from 'node:child_process';
import { NosographError } from '../../domain/nosograph-error.js';
import { packageFile } from '../../domain/package-file.js';
import type { Progress } from '../../domain/progress.js';
import { askKeeper, type KeeperLine } from './ask-keeper.js';
import { installJars } from './install-jars.js';
import type { KeeperAction, KeeperOutcome, Launch } from './keeper-protocol.js';
import { homeFiles, type LocalSettings } from './local-settings.js';
import { provideJava } from './provide-java.js';
import { withFolderLock } from './with-folder-lock.js';

/** Gives the home a keeper, unless another process gets there first, and asks it for `action`. */
export function spawnKeeper(
  settings: LocalSettings,
  action: KeeperAction,
  progress: Progress,
): Promise<KeeperLine | undefined> {
  const { root } = homeFiles(settings.home);
  return withFolderLock(root, 'NOSOGRAPH_HOME', async () => {
    const line = await askKeeper(settings.home, action);
    if (line) return line;
    const java = await provideJava(settings, progress);
    const launch: Launch = { settings, java, jars: await installJars(settings, progress) };

    // Detached, so that Ctrl-C reaches only the command, which finishes its requests before it lets go.
    const keeper = spawn(process.execPath, [packageFile('dist/store/local/keeper-main.js')], {
      cwd: root,
      env: { ...process.env, NODE_OPTIONS: '' },
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    try {
      const { failure } = await new Promise<KeeperOutcome>((resolve) => {
        const died = (why: unknown): void =>
          resolve({ failure: `The process that runs Neo4j ended at once (${why}). Reinstall nosograph.` });
        keeper.once('message', resolve).once('error', died).once('close', died).send(launch);
      });
      if (failure) throw new NosographError('STORE_UNAVAILABLE', failure);
      return await askKeeper(settings.home, action);
    } finally {
      if (keeper.connected) keeper.disconnect();
      keeper.unref();
    }
  });
}
