import { spawn } from 'node:child_process';
import { rmSync, createWriteStream } from 'node:fs';
import { dirname, join } from 'node:path';
import { unwritableFolder } from '../unwritable-folder.js';
import { archivePath, classOptions, makeArchive } from './class-archive.js';
import { DISK_FULL, explainFailedStart } from './explain-failed-start.js';
import type { Launch } from './keeper-protocol.js';
import { homeFiles } from './local-settings.js';
import { prepareHome } from './prepare-home.js';

export interface Neo4jProcess {
  pid?: number;
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** After this long Neo4j is killed; it then recovers from its transaction log at the next start. */
const STOP_MILLISECONDS = 120_000;

/** Resolves when Neo4j takes connections; otherwise rejects with a message for the user. */
export async function startNeo4j(launch: Launch, boltPort: number): Promise<Neo4jProcess> {
  const files = homeFiles(launch.settings.home);
  try {
    prepareHome(launch.settings, boltPort);
  } catch (error) {
    throw unwritableFolder(files.root, error as Error, 'NOSOGRAPH_HOME');
  }

  const child = spawn(launch.java.program, javaArguments(launch), {
    cwd: launch.jars.folder,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  const exited = new Promise((resolve) => child.once('close', resolve));
  if (child.pid) stopWithThisProcess(child.pid, exited);

  const log = createWriteStream(files.log).on('error', () => undefined);
  void exited.then(() => log.end());
  let output = '';
  let isUp = false;
  const started = await new Promise<boolean>((resolve) => {
    const read = (text: unknown): void => {
      log.write(String(text));
      if (isUp || child.killed) return;
      output = `${output}${text}`.slice(-100_000);
      isUp = / INFO +Started\./.test(output);
      if (isUp) resolve(true);
      // On a full disk, a start neither ends nor fails: Neo4j tries for ever to flush its files.
      else if (DISK_FULL.test(output)) child.kill('SIGKILL');
    };
    child.on('error', read);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
    void exited.then(() => resolve(false));
  });
  if (!started) {
    // A damaged archive crashes Java itself.
    if (output.includes('A fatal error has been detected')) rmSync(archivePath(launch), { force: true });
    throw new Error(explainFailedStart(output, launch.settings));
  }
  rmSync(files.creating, { force: true });

  const stopping = new AbortController();
  // Without an archive, starts are only slower.
  makeArchive(launch, stopping.signal).catch(() => undefined);

  const stop = async (): Promise<void> => {
    stopping.abort();
    child.kill();
    const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_MILLISECONDS);
    await exited;
    clearTimeout(deadline);
  };
  return { pid: child.pid, exited, stop };
}

function javaArguments(launch: Launch): string[] {
  const { settings } = launch;
  const files = homeFiles(settings.home);
  return [
    `-Xmx${settings.localHeap}`,
    '-XX:+UseParallelGC',
    // The keeper then starts a sound one.
    '-XX:+ExitOnOutOfMemoryError',
    `-XX:ErrorFile=${join(dirname(files.log), 'java-crash.log')}`,
    '-Dfile.encoding=UTF-8',
    ...['java.nio', 'java.io', 'sun.nio.ch'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
    ...classOptions(launch),
    'org.neo4j.server.CommunityEntryPoint',
    ...[`--home-dir=${files.root}`, `--config-dir=${files.conf}`, '--console-mode'],
  ];
}

/** A shell waits on a pipe that closes if this process is killed. Windows ends a process's children itself. */
function stopWithThisProcess(pid: number, exited: Promise<unknown>): void {
  if (process.platform === 'win32') return;
  const watcher = spawn('/bin/sh', ['-c', 'read line; kill "$0"', String(pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.on('error', () => undefined);
  void exited.then(() => watcher.kill('SIGKILL'));
}
