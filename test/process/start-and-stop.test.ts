import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { afterEach, describe, expect, inject, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { useEmptyGraph } from '../support/graph.js';
import { unusedHome } from '../support/harness/isolate-environment.js';
import { ADD_CLAIM, WRITE_TOKEN } from '../support/http-client.js';
import { eventually, STOPS, succeeds, useProcesses } from '../support/processes.js';
import { SMALL_GRAPH } from '../support/small-graph.js';
import { rnasIn, settled } from '../support/small-state.js';

const graph = useEmptyGraph();
const { start, serve, hold, blocked, cypher, killAll } = useProcesses(() => inject('neo4j'));
afterEach(killAll);

/** A port on which something listens, and never says a word. */
async function silentPort() {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { server, port: (server.address() as AddressInfo).port };
}

describe('a signal', () => {
  test('lets a request under way finish, and the log holds its id but no token', async () => {
    await graph.importText(SMALL_GRAPH);
    const server = await serve({ NOSOGRAPH_LOG_LEVEL: 'info' });
    await settled(server);
    const release = await hold(STOPS.write.lock);
    const underWay = server.respond(ADD_CLAIM, { rna: 'LNCX' });
    await blocked(STOPS.write.statement);
    server.child.kill('SIGTERM');
    await server.printed(/Stopping/);
    server.child.kill('SIGINT');
    await eventually(() => expect(server.get('/health')).rejects.toThrow());
    await release();

    const { data, headers } = await underWay;
    expect(data.addClaim.addedCount).toBe(1);
    const { code, stderr } = await server.done;
    expect(code).toBe(0);
    const lines = stderr.match(/^\{.*/gm)!.map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({
        level: 'info',
        requestId: headers.get('x-request-id'),
        route: '/graphql',
        status: 200,
      }),
    );
    for (const secret of [WRITE_TOKEN, inject('neo4j').password, 'LNCX'])
      expect(stderr).not.toContain(secret);
    expect(await cypher('MATCH (lease:NosographLease) WHERE lease.until > 0 RETURN lease.name')).toEqual([]);
    expect(rnasIn(await graph.query('{ disease(id: "melanoma") { lncRnas { nodes { name } } } }'))).toContain(
      'LNCX',
    );
  });

  test('ends a first load, which publishes nothing', async () => {
    await graph.app.graph();
    const release = await hold(STOPS.run.lock);
    const loading = start(['serve', '--port', '0', '--dataset', 'demo']);
    await blocked('store.writing');
    loading.child.kill('SIGINT');
    await loading.printed(/Stopping/);
    await release();
    expect(await succeeds(loading)).toBe('');
    expect((await loading.done).stderr).not.toMatch(/error/i);
    expect((await graph.app.graph()).version).toBe(0);
    await graph.importText(SMALL_GRAPH);
  });

  test('ends a start that waits for Neo4j', async () => {
    const { server, port } = await silentPort();
    const waiting = start(['serve', '--port', '0'], { NEO4J_URI: `bolt://127.0.0.1:${port}` });
    await once(server, 'connection');
    waiting.child.kill('SIGINT');
    expect(await waiting.done).toEqual({ code: 0, stdout: '', stderr: 'Stopping\n' });
  });
});

describe('a start that cannot work names the fix', () => {
  async function expectMessage(running, message) {
    const { code, stderr } = await running.done;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  }

  test('a taken port, before anything is loaded', async () => {
    const { port } = await silentPort();
    await expectMessage(
      start(['serve', '--port', String(port), '--dataset', 'demo']),
      /another program.*--port/,
    );
    expect(await cypher('MATCH (node) RETURN node')).toEqual([]);
  });

  test('a wrong password', () =>
    expectMessage(start(['serve', '--port', '0'], { NEO4J_PASSWORD: 'not-this' }), /Check .*NEO4J_PASSWORD/));

  test('a Neo4j that never answers', async () => {
    const env = {
      NEO4J_URI: `bolt://127.0.0.1:${(await silentPort()).port}`,
      NOSOGRAPH_SILENCE_SECONDS: '1',
    };
    await expectMessage(start(['sources'], env), /has not answered.*Check that it is running/);
  });

  test('a store from a newer version, which is left as it is', async () => {
    await cypher('CREATE (:NosographStore {key: "store", formatVersion: 99})');
    await expectMessage(start(['serve', '--port', '0', '--dataset', 'demo']), /Upgrade nosograph/);
    expect(await cypher('MATCH (node) RETURN properties(node) AS node')).toEqual([
      { node: { key: 'store', formatVersion: 99 } },
    ]);
  });

  // The file system is private to the command, and ends with it.
  const mayMount = spawnSync('unshare', ['-rm', 'true']).status === 0;
  test.skipIf(!mayMount).each([
    ['a full disk', 'size=64k', /is full|Free some space/],
    ['a read-only disk', 'ro', /NOSOGRAPH_HOME/],
  ])('%s', async (_, options, message) => {
    const home = unusedHome();
    mkdirSync(home);
    onTestFinished(() => rmSync(home, { recursive: true }));
    const script = 'mount -t tmpfs -o "$0" tmpfs "$NOSOGRAPH_HOME" && exec "$@"';
    const command = [process.execPath, packageFile('bin/nosograph.js'), 'sources'];
    const env = { ...process.env, NOSOGRAPH_HOME: home };
    const done = new Promise((resolve) =>
      execFile('unshare', ['-rm', 'sh', '-c', script, options, ...command], { env }, (error, _, stderr) =>
        resolve({ code: error?.code, stderr }),
      ),
    );
    await expectMessage({ done }, message);
  });
});
