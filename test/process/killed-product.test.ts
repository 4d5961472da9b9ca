import { afterEach, beforeEach, describe, expect, inject, test } from 'vitest';
import { score } from '../../src/services/score/score.js';
import { openGraph, useEmptyGraph } from '../support/graph.js';
import { ADD_CLAIM } from '../support/http-client.js';
import { eventually, kill, STOPS, succeeds, useProcesses } from '../support/processes.js';
import { SMALL_GRAPH } from '../support/small-graph.js';
import { rnasIn, settled, stateOf } from '../support/small-state.js';

const graph = useEmptyGraph();
const { start, serve, files, hold, blocked, migrationBegun, cypher, killAll } = useProcesses(() =>
  inject('neo4j'),
);
const count = async (pattern) => (await cypher(`MATCH ${pattern} RETURN count(*) AS count`))[0].count;
const MORE = { 'more.tsv': 'lncrna|disease\nLNCX|melanoma\nLNCE|melanoma\n' };

/** A process that has no snapshot in memory, and so reads the cached scores. */
async function freshState() {
  const fresh = await openGraph();
  return stateOf(fresh).finally(() => fresh.app.close());
}

afterEach(killAll);

describe('kill -9 of the product', () => {
  beforeEach(async () => {
    await graph.importText(SMALL_GRAPH);
    await score(graph.app);
  });

  test('during an import leaves the old graph, and the next import needs no hand work', async () => {
    const [before, claims] = [await stateOf(graph), await count('(:NosographClaim)')];
    const release = await hold(STOPS.write.lock);
    const importing = start(['import', ...files(MORE)]);
    await blocked(STOPS.write.statement);
    await eventually(async () => expect(await count('(:NosographClaim)')).toBe(claims + 2));
    await kill(importing);
    await release();
    expect(await freshState()).toEqual(before);

    await graph.importText({ 'other.tsv': 'lncrna|disease\nLNCY|melanoma\n' });
    expect(rnasIn(await stateOf(graph))).toEqual([...rnasIn(before), 'LNCY']);
    expect(await count('(:NosographClaim)')).toBe(claims + 1);
  });

  test('during a rescore leaves the old run before it is published, and the new one after', async () => {
    await graph.importText(MORE);
    const before = await stateOf(graph);
    const releaseRun = await hold(STOPS.run.lock);
    const early = start(['score']);
    await blocked(STOPS.run.statement);
    await kill(early);
    await releaseRun();
    expect(await freshState()).toEqual(before);

    // The cached scores of this RNA are then neither all old nor all new.
    const releaseCache = await hold("MATCH (node:LncRna {name: 'LNCX'}) DETACH DELETE node");
    const late = start(['score']);
    await blocked('SIMILAR_RNA');
    await kill(late);
    await releaseCache();
    const halfCached = await freshState();
    expect(halfCached.meta).toMatchObject({ scoresStale: false, scoreRun: { number: 2 } });

    const server = await serve();
    await settled(server);
    expect(await count('(:LncRna {name: "LNCX"})-[:SIMILAR_RNA]->()')).toBeGreaterThan(0);
    expect(await freshState()).toEqual(halfCached);
  });

  test('keeps an acknowledged mutation and drops an unfinished one, and repeating both adds each once', async () => {
    const first = await serve();
    await first.query(ADD_CLAIM, { rna: 'LNCX' });
    await settled(first);
    const release = await hold(STOPS.write.lock);
    const unfinished = first.query(ADD_CLAIM, { rna: 'LNCY' }).catch(() => 'no answer');
    await blocked(STOPS.write.statement);
    await kill(first);
    await release();
    expect(await unfinished).toBe('no answer');

    const second = await serve();
    expect(rnasIn(await stateOf(second))).toEqual(['LNCA', 'LNCG', 'LNCX']);
    const added = [];
    for (const rna of ['LNCX', 'LNCY', 'LNCY'])
      added.push((await second.query(ADD_CLAIM, { rna })).addClaim.addedCount);
    expect(added).toEqual([0, 1, 0]);
    expect(await count('(:NosographClaim {source: "api"})')).toBe(2);
  });
});

test('kill -9 during a migration records nothing, and two starts at once finish it', async () => {
  for (const name of ['store', 'entity']) await cypher(`DROP CONSTRAINT nosograph_${name} IF EXISTS`);
  const release = await hold(STOPS.migration.lock);
  const migrating = start(['sources']);
  await migrationBegun();
  await kill(migrating);
  expect(await count('(:NosographStore)')).toBe(0);
  await release();

  await Promise.all([1, 2].map(() => succeeds(start(['query', '{ meta { dataVersion } }']))));
  expect(await count('(:NosographStore {version: 0})')).toBe(1);
  expect(
    await cypher('SHOW CONSTRAINTS YIELD name WHERE name = "nosograph_entity" RETURN name'),
  ).toHaveLength(1);
});

test('a migration replaces the index that an unfinished constraint left under its name', async () => {
  await cypher('DROP CONSTRAINT nosograph_lease IF EXISTS');
  await cypher('CREATE INDEX nosograph_lease FOR (lease:NosographLease) ON (lease.other)');
  await succeeds(start(['sources']));
  expect(await cypher('SHOW CONSTRAINTS YIELD name WHERE name = "nosograph_lease" RETURN name')).toHaveLength(
    1,
  );
});
