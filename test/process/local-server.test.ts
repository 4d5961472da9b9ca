import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { afterAll, describe, expect, test, vi } from 'vitest';
import type { Connection } from '../../src/domain/connection.js';
import { packageFile } from '../../src/domain/package-file.js';
import { silent } from '../../src/domain/progress.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { connect } from '../../src/services/connect.js';
import { databaseStatus, stopDatabase } from '../../src/services/local-database.js';
import type { KeeperStatus } from '../../src/store/local/keeper-protocol.js';
import { homeFiles } from '../../src/store/local/local-settings.js';
import { unusedHome } from '../support/harness/isolate-environment.js';
import { runCli, startNode, type RunningCli } from '../support/run-cli.js';

const home = unusedHome();
const files = homeFiles(home);
const env = { NOSOGRAPH_HOME: home };
const configuration = loadConfiguration({ ...process.env, ...env });
const started: RunningCli[] = [];

async function user() {
  const running = startNode([packageFile('test/support/local-user.js')], { env });
  started.push(running);
  const connection: Connection = JSON.parse((await running.printed(/^\{.*\}$/m))[0]);
  return { ...running, connection };
}

async function ask({ uri, username, password }: Connection, statement: string) {
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  try {
    return (await driver.session().run(statement)).records[0].get(0);
  } finally {
    await driver.close();
  }
}

const marks = (connection: Connection) => ask(connection, 'MATCH (mark:Mark) RETURN count(mark)');
const status = async () => (await databaseStatus(configuration)) as KeeperStatus & { running: boolean };
const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 150_000, interval: 200 });
const expectEnded = (pid?: number) => expect(() => process.kill(pid!, 0)).toThrow('ESRCH');

afterAll(async () => {
  for (const { child } of started) child.kill('SIGKILL');
  await stopDatabase(configuration);
  rmSync(home, { recursive: true, force: true, maxRetries: 10 });
});

// A start takes seconds, so these tests follow one home through its life, in order.
describe('the local server', () => {
  let first: Awaited<ReturnType<typeof user>>;
  let second: typeof first;

  test('two first starts at once share one instance, even after an interrupted first start', async () => {
    mkdirSync(join(files.data, 'databases/system'), { recursive: true });
    writeFileSync(join(files.data, 'databases/system/neostore'), 'half written');
    writeFileSync(files.creating, '');

    [first, second] = await Promise.all([user(), user()]);
    expect(second.connection).toEqual(first.connection);
    expect(first.connection.uri).toMatch(/^bolt:\/\/127\.0\.0\.1:\d+$/);
    expect(await status()).toMatchObject({ users: 2, ready: true, pinned: false });
    expect(await ask(first.connection, 'CREATE (mark:Mark) RETURN count(mark)')).toBe(1);
  });

  test('the password is private, and the default one is refused', async () => {
    expect(statSync(files.password).mode & 0o777).toBe(0o600);
    await expect(marks({ ...first.connection, password: 'neo4j' })).rejects.toThrow(/unauthorized/);
  });

  test('it outlives one user, and is in another process group than any, which Ctrl-C would reach', async () => {
    const { neo4jPid, keeperPid } = await status();
    second.child.kill('SIGTERM');
    expect((await second.done).code).toBe(0);
    expect(await status()).toMatchObject({ users: 1, ready: true, neo4jPid });
    expect(process.kill(-keeperPid, 0)).toBe(true);
  });

  test('it comes back on the same port, with its data, after kill -9 of Neo4j', async () => {
    const { neo4jPid } = await status();
    process.kill(neo4jPid!, 'SIGKILL');
    await eventually(() => expectEnded(neo4jPid));
    expect(await eventually(() => marks(first.connection))).toBe(1);
  });

  test('and after kill -9 of the keeper, which leaves no Neo4j behind', async () => {
    const before = await status();
    process.kill(before.keeperPid, 'SIGKILL');
    await eventually(async () => {
      expect((await status()).neo4jPid ?? before.neo4jPid).not.toBe(before.neo4jPid);
    });
    expect(await marks(first.connection)).toBe(1);
  });

  test('it stops cleanly after kill -9 of its last user', async () => {
    const { neo4jPid } = await status();
    first.child.kill('SIGKILL');
    await eventually(async () => expect((await status()).running).toBe(false));
    expectEnded(neo4jPid);
    expect(readFileSync(files.log, 'utf8')).toMatch(/Stopped\.\s*$/);
  });

  test('db start gets past a stale keeper file, a taken port and a lost password', async () => {
    const stranger = createServer((socket) =>
      socket
        .on('error', () => undefined)
        .end('hello\n')
        .resume(),
    );
    await new Promise<void>((resolve) => stranger.listen(0, '127.0.0.1', resolve));
    const { port } = stranger.address() as AddressInfo;
    writeFileSync(files.keeper, JSON.stringify({ pid: process.pid, port, token: 'stale' }));
    writeFileSync(files.port, String(port));
    rmSync(files.password);

    const { code, stdout } = await runCli(['db', 'start', '--json'], { env });
    stranger.close();
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ running: true, pinned: true, users: 0 });
  });

  test('db stop waits for the last user, whose release waits for Neo4j', async () => {
    const held = await connect(configuration, silent);
    const { neo4jPid } = await status();
    expect((await runCli(['db', 'stop'], { env })).stdout).toMatch(
      'until the last command that uses it ends',
    );
    expect(await marks(held)).toBe(1);
    await held.release();
    expectEnded(neo4jPid);
    expect((await runCli(['db', 'status'], { env })).stdout).toMatch('Neo4j is stopped');
  });

  test.each([
    [{ localHeap: '1m' }, 'NOSOGRAPH_LOCAL_HEAP'],
    [{ localPageCache: '99999g' }, 'NOSOGRAPH_LOCAL_PAGE_CACHE'],
    [{ java: process.execPath }, 'NOSOGRAPH_JAVA'],
    [{ home: join(files.port, 'beneath-a-file') }, 'NOSOGRAPH_HOME'],
    [{ cache: join(files.port, 'beneath-a-file') }, 'NOSOGRAPH_CACHE'],
  ])('a start that fails on %j names the setting', async (change, setting) => {
    await expect(connect({ ...configuration, ...change }, silent)).rejects.toThrow(setting);
    expect((await status()).running).toBe(false);
  });
});
