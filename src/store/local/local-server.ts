import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HeldConnection } from '../../domain/connection.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { silent, type Progress } from '../../domain/progress.js';
import { askKeeper, type KeeperLine } from './ask-keeper.js';
import { homeFiles, type LocalSettings } from './local-settings.js';

const JOIN_ATTEMPTS = 3;
const REJOIN_MILLISECONDS = 1000;

/** The home's Neo4j, started if need be. It runs until its last user releases it or ends. */
export async function useLocalServer(settings: LocalSettings, progress: Progress): Promise<HeldConnection> {
  let line = await join(settings, 'use', progress);
  let released = false;

  // The keeper restarts Neo4j; its users restart the keeper.
  async function outliveKeeper(): Promise<void> {
    for (;;) {
      await line.closed;
      await sleep(REJOIN_MILLISECONDS, undefined, { ref: false });
      if (released) return;
      line = await join(settings, 'use', silent).catch(() => line);
      if (released) return line.leave();
    }
  }
  void outliveKeeper();

  return {
    uri: line.status.uri,
    username: 'neo4j',
    password: readFileSync(homeFiles(settings.home).password, 'utf8'),
    release: () => {
      released = true;
      return line.leave();
    },
  };
}

/** Like `useLocalServer`, but Neo4j stays up after this process has gone. */
export async function pinLocalServer(settings: LocalSettings, progress: Progress): Promise<void> {
  await (await join(settings, 'pin', progress)).leave();
}

async function join(settings: LocalSettings, action: 'use' | 'pin', progress: Progress): Promise<KeeperLine> {
  // A keeper may be caught in its last moment, hence more than one attempt.
  for (let attempt = 0; attempt < JOIN_ATTEMPTS; attempt++) {
    const line =
      (await askKeeper(settings.home, action)) ??
      (await (await import('./spawn-keeper.js')).spawnKeeper(settings, action, progress));
    if (!line) continue;
    if (!line.status.ready) progress('Starting Neo4j');
    const outcome = await line.outcome();
    if (outcome && !outcome.failure) return line;
    await line.leave();
    if (outcome?.failure) throw new NosographError('STORE_UNAVAILABLE', outcome.failure);
  }
  const message = `The process that runs Neo4j keeps ending. See ${homeFiles(settings.home).log}.`;
  throw new NosographError('STORE_UNAVAILABLE', message);
}
