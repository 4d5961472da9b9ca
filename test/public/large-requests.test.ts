import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { listening } from '../support/listening.js';
import { eventually } from '../support/processes.js';
import { describeWithShared } from '../support/shared.js';

describeWithShared('under the default limits', () => {
  test('the root term with all descendants, paths between hubs and 20,000 names are answered', async () => {
    const server = await listening();
    const { term, disease, paths } = await server.query(`{
      term(id: "DOID:4") { descendants(first: 20000) { totalCount nodes { id name } } }
      disease(id: "DOID:4") { genes(includeDescendants: true, first: 20000) { totalCount edges { paperCount node { name } } } }
      paths(from: "TP53", to: "breast cancer") { pathCount nodes { entities { name } } } }`);
    expect(term.descendants.nodes).toHaveLength(term.descendants.totalCount);
    expect(disease.genes.edges).toHaveLength(disease.genes.totalCount);
    expect(Math.min(term.descendants.totalCount, disease.genes.totalCount, paths.pathCount)).toBeGreaterThan(
      1000,
    );

    const names = Array.from({ length: 20_000 }, (_, at) => disease.genes.edges[at % 5000].node.name);
    const { resolve } = await server.query(
      'query ($names: [String!]!) { resolve(kind: GENE, names: $names) { input } }',
      { names },
    );
    expect(resolve.map(({ input }) => input)).toEqual(names);
  });

  test('a cheap-looking request that is long becomes heavy, holds no other up, and ends with its client', async () => {
    const server = await listening();
    const leave = new AbortController();
    const long = server
      .respond(
        'query ($ids: [ID!]!) { diseasesById(ids: $ids) { genes(includeDescendants: true, first: 0) { totalCount } } }',
        { ids: Array(700).fill('DOID:4') },
        { signal: leave.signal },
      )
      .catch(() => 'left');
    await eventually(async () => expect(await server.metric('nosograph_heavy_requests')).toBe(1));
    expect(await server.query('{ gene(id: "TP53") { name } }')).toEqual({ gene: { name: 'TP53' } });
    leave.abort();
    expect(await long).toBe('left');
    await eventually(async () => expect(await server.metric('nosograph_heavy_requests')).toBe(0));
  });

  test("an export that is not read takes only its client's places, and no query's", async () => {
    const server = await listening({ NOSOGRAPH_MAX_HEAVY_REQUESTS: '2', NOSOGRAPH_MAX_QUEUE_SECONDS: '0.1' });
    const stalled = get(`${server.address}/export/graphml`).on('error', () => undefined);
    onTestFinished(() => void stalled.destroy());
    expect((await once(stalled, 'response'))[0].statusCode).toBe(200);
    const refused = await server.get('/export/graphml');
    expect([refused.status, (await refused.json()).errors[0].extensions.code]).toEqual([503, 'SERVER_BUSY']);
    await server.query('{ paths(from: "MEG3", to: "asthma") { pathCount } }');
    stalled.destroy();
    await eventually(async () => {
      const next = await server.get('/export/graphml');
      await next.body!.cancel();
      expect(next.status).toBe(200);
    });
  });
});
