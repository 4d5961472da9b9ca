import { NosographError } from '../domain/nosograph-error.js';
import type { Progress } from '../domain/progress.js';
import { askKeeper } from '../store/local/ask-keeper.js';
import type { KeeperStatus } from '../store/local/keeper-protocol.js';
import { pinLocalServer } from '../store/local/local-server.js';
import { homeFiles } from '../store/local/local-settings.js';
import type { Configuration } from './configuration.js';

export type DatabaseStatus = { home: string; passwordFile: string; log: string } & (
  ({ running: true } & KeeperStatus) | { running: false }
);

/** Starts the local Neo4j, or adopts a running one, and keeps it up until `stopDatabase`. */
export async function startDatabase(
  configuration: Configuration,
  progress: Progress,
): Promise<DatabaseStatus> {
  if (configuration.neo4jUri) {
    const message = 'NEO4J_URI is set, so no command would use the local Neo4j. Unset it to start one.';
    throw new NosographError('BAD_CONFIGURATION', message);
  }
  await pinLocalServer(configuration, progress);
  return databaseStatus(configuration);
}

/** A Neo4j that other commands are using goes on until the last of them ends. */
export async function stopDatabase(configuration: Configuration): Promise<DatabaseStatus> {
  await (await askKeeper(configuration.home, 'unpin'))?.leave();
  return databaseStatus(configuration);
}

export async function databaseStatus({ home }: Configuration): Promise<DatabaseStatus> {
  const files = homeFiles(home);
  const place = { home, passwordFile: files.password, log: files.log };
  const line = await askKeeper(home, 'status');
  await line?.leave();
  return line ? { running: true, ...place, ...line.status } : { running: false, ...place };
}
