import { beforeAll, describe, expect, inject, test } from 'vitest';
import { score } from '../../src/services/score/score.js';
import { useEmptyGraph } from '../support/graph.js';
import { ADD_CLAIM } from '../support/http-client.js';
import { eventually, STOPS, succeeds, useProcesses } from '../support/processes.js';
import { SMALL_GRAPH } from '../support/small-graph.js';
import { rnasIn, settled, stateOf } from '../support/small-state.js';

const routed = () => ({ ...inject('neo4j'), uri: inject('neo4j').uri.replace(/^bolt/, 'neo4j') });
const graph = useEmptyGraph({ each: false });
const { start, serve, files, hold, blocked, cypher } = useProcesses(routed);
const SHORT_LEASE = { NOSOGRAPH_LEASE_SECONDS: '2' };
const linkFile = (rna) => files({ [`${rna}.tsv`]: `lncrna|disease\n${rna}|melanoma\n` });
const runNumber = async (server) => (await stateOf(server)).meta.scoreRun.number;

describe('two servers over neo4j://', () => {
  let a: Awaited<ReturnType<typeof serve>>, b: typeof a;
  const bothSettled = async () => void (await Promise.all([a, b].map(settled)));

  beforeAll(async () => {
    await graph.importText(SMALL_GRAPH);
    await score(graph.app);
    [a, b] = await Promise.all([serve(), serve()]);
    await bothSettled();
  });

  test("see each other's writes at once, then each other's runs, and give the same answers", async () => {
    const first = await a.query('{ lncRnas(first: 3) { totalCount pageInfo { endCursor } } }');
    for (const [writer, reader, rna] of [
      [a, b, 'AAA1'],
      [b, a, 'AAA2'],
    ] as const) {
      await writer.query(ADD_CLAIM, { rna });
      expect(rnasIn(await stateOf(reader))).toContain(rna);
    }
    await bothSettled();
    const state = await stateOf(a);
    expect(state.meta.scoreRun.dataVersion).toBe(state.meta.dataVersion);
    expect(await stateOf(b)).toEqual(state);
    const rest = await b.query(
      `{ lncRnas(after: "${first.lncRnas.pageInfo.endCursor}") { nodes { name } } }`,
    );
    expect(rest.lncRnas.nodes.map(({ name }) => name)).toEqual(['LNCD', 'LNCE', 'LNCF', 'LNCG']);
  });

  test('never score at the same time', async () => {
    const before = await runNumber(a);
    const release = await hold(STOPS.run.lock);
    await a.query('mutation { rescore { dataVersion } }');
    await blocked(STOPS.run.statement);
    await b.query('mutation { rescore { dataVersion } }');
    const command = start(['score']);
    await command.printed(new RegExp(`Waiting for process ${a.child.pid} `));
    expect(await b.metric('nosograph_scoring')).toBe(1);
    expect(
      await cypher(
        'SHOW TRANSACTIONS YIELD metaData WHERE metaData.nosographLease = "score" RETURN metaData',
      ),
    ).toHaveLength(1);
    await release();
    await succeeds(command);
    await bothSettled();
    expect(await runNumber(b)).toBe(before + 2);
  });

  test('lose nothing of concurrent imports, mutations and rescores, and steady writes do not starve the scores', async () => {
    const before = await stateOf(a);
    const written = ['IMP1', 'IMP2'];
    let isWriting = true;
    const writers = [a, b, a, b].map(async (server, writer) => {
      for (let at = 0; isWriting; at++) {
        const rna = `W${writer}N${at % 20}`;
        await server.query(ADD_CLAIM, { rna, pmid: at + 1 });
        written.push(rna);
      }
    });
    const others = async () => {
      await Promise.all(['IMP1', 'IMP2'].map((rna) => succeeds(start(['import', ...linkFile(rna)]))));
      const { dataVersion } = (await b.query('mutation { rescore { dataVersion } }')).rescore;
      await eventually(async () =>
        expect((await stateOf(a)).meta.scoreRun.dataVersion).toBeGreaterThan(dataVersion),
      );
    };
    await Promise.all([...writers, others().finally(() => (isWriting = false))]);
    await bothSettled();
    const after = await stateOf(a);
    expect(new Set(rnasIn(after))).toEqual(new Set([...rnasIn(before), ...written]));
    expect(after.meta.counts.claims).toBe(before.meta.counts.claims + written.length);
    expect(await stateOf(b)).toEqual(after);
  });

  test('take over when the lease of a holder that died on another machine expires', async () => {
    await cypher(
      'MATCH (lease:NosographLease) SET lease.host = "elsewhere", lease.pid = 1, lease.until = timestamp() + 1500',
    );
    await a.query(ADD_CLAIM, { rna: 'LATE1' });
    await bothSettled();
  });

  test.each([
    ['its rows', false],
    ['the lease itself', true],
  ])('go on past a paused writer that has locked %s, and it cannot publish', async (_, atFence) => {
    let release = await hold(STOPS.write.lock);
    const paused = start(['import', ...linkFile('PAUSED')], SHORT_LEASE);
    await blocked(STOPS.write.statement);
    if (atFence) {
      const releaseLease = await hold('MATCH (lease:NosographLease {name: "write"}) SET lease.held = true');
      await release();
      await blocked('The fence', 'metaData.nosographLease = "write"');
      release = releaseLease;
    }
    paused.child.kill('SIGSTOP');
    await release();

    await a.query(ADD_CLAIM, { rna: `PAST${Number(atFence)}` });
    paused.child.kill('SIGCONT');
    expect(await paused.done).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/another took its turn to write/),
    });
    await bothSettled();
    expect(rnasIn(await stateOf(b))).not.toContain('PAUSED');
    expect(await cypher('MATCH (claim:NosographClaim {source: "PAUSED"}) RETURN claim')).toEqual([]);
  });

  test('go on past a paused scorer that has locked the store, and it cannot publish', async () => {
    const release = await hold(STOPS.run.lock);
    const paused = start(['score', '--restart', '0.3'], SHORT_LEASE);
    await blocked(STOPS.run.statement);
    paused.child.kill('SIGSTOP');
    await release();

    await a.query(ADD_CLAIM, { rna: 'PAST2' });
    await bothSettled();
    paused.child.kill('SIGCONT');
    expect(await paused.done).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/another took its turn to score/),
    });
    expect(await b.query('{ meta { scoreRun { restart } } }')).toEqual({
      meta: { scoreRun: { restart: 0.7 } },
    });
  });

  test('have logged no failure, and one of them sweeps the old versions away', async () => {
    for (const server of [a, b]) expect(await server.metric('nosograph_upkeep_failures_total')).toBe(0);
    await serve({ NOSOGRAPH_GRACE_SECONDS: '0' });
    await eventually(async () =>
      expect(await cypher('MATCH (version:NosographVersion) RETURN 1')).toHaveLength(1),
    );
    expect(await stateOf(a)).toEqual(await stateOf(b));
  });
});
