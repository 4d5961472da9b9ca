import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { HeldConnection } from '../../src/domain/connection.js';
import { silent } from '../../src/domain/progress.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { connect } from '../../src/services/connect.js';
import { databaseStatus } from '../../src/services/local-database.js';
import type { KeeperStatus } from '../../src/store/local/keeper-protocol.js';
import { unusedHome } from '../support/harness/isolate-environment.js';
import { ADD_CLAIM } from '../support/http-client.js';
import { eventually, STOPS, succeeds, useProcesses } from '../support/processes.js';
import { SMALL_GRAPH } from '../support/small-graph.js';
import { rnasIn, settled, stateOf } from '../support/small-state.js';

const configuration = { ...loadConfiguration(), home: unusedHome() };
let connection: HeldConnection;
beforeAll(async () => void (connection = await connect(configuration, silent)));
afterAll(async () => {
  await connection.release();
  rmSync(configuration.home, { recursive: true });
});

const { start, serve, files, hold, blocked, migrationBegun, cypher } = useProcesses(() => ({
  ...connection,
  uri: connection.uri.replace(/^bolt/, 'neo4j'),
}));
const pids = async () => (await databaseStatus(configuration)) as unknown as Required<KeeperStatus>;
const UNAVAILABLE = { code: 1, stderr: expect.stringMatching(/error: Neo4j cannot be reached/) };

/** Until the function that it returns is called. */
function pause(pid: number) {
  process.kill(pid, 'SIGSTOP');
  const resume = () => void process.kill(pid, 'SIGCONT');
  onTestFinished(resume);
  return resume;
}

/** Neo4j stays down for as long as its keeper is paused. */
async function killNeo4j() {
  const { keeperPid, neo4jPid } = await pids();
  const resume = pause(keeperPid);
  process.kill(neo4jPid, 'SIGKILL');
  return async () => {
    resume();
    await eventually(async () => expect([undefined, neo4jPid]).not.toContain((await pids()).neo4jPid));
  };
}

// A start takes seconds, so these tests follow one Neo4j and one server, in order.
describe('Neo4j', () => {
  let server: Awaited<ReturnType<typeof serve>>;

  async function expectDown(message: RegExp) {
    const failure = { code: 'STORE_UNAVAILABLE', message: expect.stringMatching(message) };
    expect(await server.failure('{ meta { dataVersion } }')).toMatchObject(failure);
    expect(await server.failure(ADD_CLAIM, { rna: 'NEVER' })).toMatchObject(failure);
    const ready = await server.get('/ready');
    expect([ready.status, await ready.json()]).toEqual([503, { status: 'unavailable', ...failure }]);
    expect((await server.get('/health')).status).toBe(200);
    await eventually(async () => expect(await server.metric('nosograph_store_up')).toBe(0));
  }

  async function expectRecovery() {
    await eventually(async () => expect((await server.get('/ready')).status).toBe(200));
    await settled(server);
    await eventually(async () => expect(await server.metric('nosograph_store_up')).toBe(1));
  }

  test('killed during the first migration leaves no store, and the next start makes one', async () => {
    await cypher('CREATE (node:NosographEntity) DELETE node');
    await hold(STOPS.migration.lock);
    const migrating = start(['sources']);
    await migrationBegun();
    const restart = await killNeo4j();
    expect(await migrating.done).toMatchObject(UNAVAILABLE);
    await restart();
    expect(await cypher('MATCH (node) RETURN node')).toEqual([]);
    await succeeds(start(['import', ...files(SMALL_GRAPH)]));
    server = await serve({ NOSOGRAPH_SILENCE_SECONDS: '3' });
    await settled(server);
  });

  test('that hangs makes requests fail, until it answers again', async () => {
    const before = await stateOf(server);
    const resume = pause((await pids()).neo4jPid);
    await expectDown(/has not answered/);
    resume();
    await expectRecovery();
    expect(await stateOf(server)).toEqual(before);
  });

  test('killed during an import and a rescore keeps what was acknowledged, and the server recovers', async () => {
    await server.query(ADD_CLAIM, { rna: 'LNCX' });
    await settled(server);
    const before = await stateOf(server);
    await hold(STOPS.write.lock);
    const more = files({ 'more.tsv': 'lncrna|disease\nLNCY|melanoma\n' });
    const importing = start(['import', ...more]);
    await blocked(STOPS.write.statement);
    await hold(STOPS.run.lock);
    await server.query('mutation { rescore { dataVersion } }');
    await blocked(STOPS.run.statement);

    const restart = await killNeo4j();
    expect(await importing.done).toMatchObject(UNAVAILABLE);
    await expectDown(/cannot be reached/);
    await restart();
    await expectRecovery();
    expect(await stateOf(server)).toEqual(before);
    expect((await server.query(ADD_CLAIM, { rna: 'LNCX' })).addClaim.addedCount).toBe(0);
    await succeeds(start(['import', ...more]));
    expect(rnasIn(await stateOf(server))).toEqual([...rnasIn(before), 'LNCY']);
  });

  const mayLimit = spawnSync('prlimit', ['--version']).status === 0;
  test.skipIf(!mayLimit)(
    'that cannot write any more says so, and has lost nothing after a restart',
    async () => {
      await settled(server);
      const before = await stateOf(server);
      expect(spawnSync('prlimit', ['--pid', String((await pids()).neo4jPid), '--fsize=1']).status).toBe(0);
      const failures = [];
      for (const rna of ['LNCZ', 'LNCW']) failures.push(await server.failure(ADD_CLAIM, { rna }));
      const restart = await killNeo4j();
      await restart();
      const failure = { code: 'STORE_UNAVAILABLE', message: expect.stringMatching(/Free some space/) };
      expect(failures).toMatchObject([failure, failure]);
      await expectRecovery();
      expect(await stateOf(server)).toEqual(before);
    },
  );
});
