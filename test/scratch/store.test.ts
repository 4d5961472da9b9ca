import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { silent } from '../../src/domain/progress.js';
import { score } from '../../src/services/score/score.js';
import { removeSource } from '../../src/services/write/remove-source.js';
import { writeGraph } from '../../src/services/write/write-graph.js';
import { withLease } from '../../src/store/lease.js';
import { FORMAT_VERSION } from '../../src/store/migrate.js';
import { statement } from '../../src/store/statement.js';
import { graphContent } from '../support/graph-content.js';
import { cypher, openGraph, useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ env: { NOSOGRAPH_GRACE_SECONDS: '0' } });
const sweep = () => writeGraph(graph.app, {}, async () => ({ result: undefined }));
const count = async (pattern) => (await cypher(`MATCH ${pattern} RETURN count(*) AS count`))[0].count;

describe('the statements', () => {
  it('are all valid Cypher', async () => {
    await graph.app.graph();
    const names = readdirSync(packageFile('cypher'), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.cypher') && !path.startsWith('migrations'))
      .map((path) => path.replace('.cypher', ''));
    expect(names.length).toBeGreaterThan(30);
    const substitutions = {
      LINK: 'IS_A',
      NETWORK: ['GENE_DISEASE', 'MIRNA_DISEASE'],
      LABELS: 'Gene',
      SCORE: 'WALK_SCORE',
    };
    for (const name of names)
      await expect(cypher(`EXPLAIN ${statement(name, substitutions)}`), name).resolves.toEqual([]);
  });

  it('take no text from outside the closed set', () => {
    expect(() => statement('graph/links', { LINK: 'X]->() DELETE' })).toThrow('may not take');
  });
});

describe('the store', () => {
  it('records its format, and refuses a newer one', async () => {
    await graph.app.graph();
    expect(await cypher('MATCH (store:NosographStore) RETURN store.formatVersion AS format')).toEqual([
      { format: FORMAT_VERSION },
    ]);
    await cypher('MATCH (store:NosographStore) SET store.formatVersion = 99');
    await expect(openGraph()).rejects.toMatchObject({ code: 'STORE_TOO_NEW' });
  });

  it("never changes another program's nodes or relationships", async () => {
    await cypher(
      `CREATE (:Gene {id: 'gene:BRAF', name: 'theirs'})-[:GENE_DISEASE {addedIn: 9, removedIn: 1}]->(:Disease {id: 'DOID:1909'})`,
    );
    await graph.importText(SMALL_GRAPH, { source: 'all' });
    await cypher(
      `MATCH (ours:NosographEntity {id: 'DOID:2841'}) CREATE (:Note {text: 'theirs'})-[:ABOUT]->(ours)`,
    );
    await score(graph.app);
    await removeSource(graph.app, 'all', silent);
    await score(graph.app);
    await sweep();
    expect(
      await count(`(:Gene {name: 'theirs'})-[:GENE_DISEASE {addedIn: 9, removedIn: 1}]->(:Disease)`),
    ).toBe(1);
    expect(await count('(:Note)-[:ABOUT]->()')).toBe(1);
    expect(await cypher('MATCH (node:NosographEntity|NosographClaim) RETURN node.id AS id')).toEqual([
      { id: 'DOID:2841' },
    ]);
  });

  it('shows nothing of an interrupted write, and clears it away', async () => {
    await graph.importText(SMALL_GRAPH);
    const [before, nodes, links] = [
      await graphContent(graph.app),
      await count('(:NosographClaim|NosographEntity)'),
      await count('()-[]->()'),
    ];
    await graph.importText(
      { 'lncrnas.tsv': 'lncrna|disease\nLNCZ|melanoma\nLNCA|melanoma\n' },
      { replace: true },
    );
    // As if the process had died just before the pointer was flipped.
    await cypher(
      'MATCH (store:NosographStore), (last:NosographVersion {number: 2}) SET store.version = 1, store.writing = true DELETE last',
    );
    expect(await graphContent(graph.app)).toEqual(before);
    const next = await openGraph({ NOSOGRAPH_GRACE_SECONDS: '0' });
    await next.importText({ 'more.tsv': 'gene|disease\nBRAF|asthma\n' });
    await removeSource(next.app, 'more', silent);
    await writeGraph(next.app, {}, async () => ({ result: undefined }));
    expect(await graphContent(next.app)).toEqual(before);
    expect([await count('(:NosographClaim|NosographEntity)'), await count('()-[]->()')]).toEqual([
      nodes,
      links,
    ]);
    await next.app.close();
  });

  it.each([true, false])(
    'is followed through several writes, if they list what they touched: %s',
    async (lists) => {
      await graph.importText(SMALL_GRAPH);
      const content = async (app) => {
        const current = await app.graph();
        const links = (await current.links('LNCRNA_DISEASE')).all().map((link) => JSON.stringify(link));
        return [
          links.sort(),
          current.catalogue
            .ofKind('LNCRNA')
            .map(({ id }) => id)
            .sort(),
        ];
      };
      const before = await content(graph.app);
      const other = await openGraph();
      await other.importText({ 'more.tsv': 'lncrna|disease|pmid\nLNCA|melanoma|5\nLNCY|asthma|6\n' });
      await other.importText({ 'last.tsv': 'lncrna|disease\nLNCZ|asthma\n' });
      await removeSource(other.app, 'more', silent);
      expect(await count('(version:NosographVersion WHERE version.touched IS NOT NULL)')).toBe(4);
      if (!lists) await cypher('MATCH (version:NosographVersion {number: 3}) REMOVE version.touched');
      const fresh = await openGraph();
      expect(await content(graph.app)).toEqual(await content(fresh.app));
      expect(await content(graph.app)).not.toEqual(before);
      await Promise.all([other.app.close(), fresh.app.close()]);
    },
  );

  it('lets a writer whose lease has been taken change nothing', async () => {
    const { executor } = graph.app;
    await graph.app.graph();
    const attempt = withLease(executor, 'write', { seconds: 30 }, async (paused) => {
      await cypher('MATCH (lease:NosographLease) SET lease.until = 0');
      await withLease(executor, 'write', { seconds: 30 }, async () => undefined);
      await paused.write('write/begin');
    });
    await expect(attempt).rejects.toMatchObject({ code: 'STORE_BUSY' });
    expect((await graph.app.published.head()).writing).toBe(false);
  });

  it('lets a writer that was busy for longer than its lease go on, if nobody took over', async () => {
    await graph.app.graph();
    await withLease(graph.app.executor, 'write', { seconds: 0.2 }, async (lease) => {
      for (let round = 0; round < 5; round++) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
        await lease.write('write/begin');
      }
    });
    expect((await graph.app.published.head()).writing).toBe(true);
  });

  it('loses nothing when two processes import at once', async () => {
    const other = await openGraph();
    await Promise.all(
      Object.entries(SMALL_GRAPH).map(([name, text], at) =>
        (at % 2 ? graph : other).importText({ [name]: text }),
      ),
    );
    const counts = '{ meta { dataVersion counts { claims links } } }';
    expect(await graph.query(counts)).toEqual({
      meta: { dataVersion: 7, counts: { claims: 32, links: 43 } },
    });
    expect(await other.query(counts)).toEqual(await graph.query(counts));
    await other.app.close();
  });
});

describe('a score run', () => {
  const stale = async () => (await graph.query('{ meta { scoresStale } }')).meta.scoresStale;

  it('redoes only the stages whose inputs changed', async () => {
    await graph.importText(SMALL_GRAPH);
    expect(await graph.failure('{ diseaseSimilarity(a: "melanoma", b: "asthma") { score } }')).toMatchObject({
      code: 'NOT_SCORED',
    });
    const first = await score(graph.app);
    await graph.importText({ 'more-drugs.tsv': 'drug|disease\naspirin|asthma\n' });
    expect([await stale(), (await score(graph.app)).id]).toEqual([false, first.id]);
    await graph.importText({ 'more.tsv': 'lncrna|disease\nLNCE|a new disease\n' });
    expect(await stale()).toBe(true);
    const { stages } = await score(graph.app);
    expect(stages).toEqual({ ...first.stages, LNCRNA: expect.not.stringContaining(first.stages.LNCRNA) });
    expect(await stale()).toBe(false);
    const cached = await cypher(
      'MATCH ()-[entry:SIMILAR_DISEASE|SIMILAR_RNA|WALK_SCORE]->() RETURN DISTINCT entry.stage AS stage',
    );
    expect(cached.map(({ stage }) => stage).sort()).toEqual(Object.values(stages).sort());
    expect(
      await cypher(`MATCH (blob:NosographBlob) WHERE blob.key CONTAINS $old RETURN blob`, {
        old: first.stages.LNCRNA,
      }),
    ).toEqual([]);
  });

  it('takes its parameters, and keeps them', async () => {
    await graph.importText({ ...SMALL_GRAPH, 'small-network.tsv': 'gene_a|gene_b\nBRAF|IL13\n' });
    const values = `{ meta { scoreRun { network damping restart } } diseaseSimilarity(a: "melanoma", b: "asthma") { informationFlow }
      pair(kind: LNCRNA, candidate: "LNCB", disease: "melanoma") { rwr } }`;
    const answers = [];
    for (const options of [{}, { network: 'small-network' }, { damping: 0.5 }, { restart: 0.3 }]) {
      await score(graph.app, options);
      answers.push(await graph.query(values));
    }
    expect(answers[0].meta.scoreRun).toEqual({ network: 'network', damping: 0.85, restart: 0.7 });
    expect(answers[3].meta.scoreRun).toEqual({ network: 'small-network', damping: 0.5, restart: 0.3 });
    expect(new Set(answers.map((answer) => answer.diseaseSimilarity.informationFlow)).size).toBe(3);
    expect(answers[3].pair.rwr).not.toBeCloseTo(answers[2].pair.rwr, 2);
  });

  it.each(Object.keys(SMALL_GRAPH))('copes with a graph of %s alone', async (name) => {
    await graph.importText({ [name]: SMALL_GRAPH[name] });
    await score(graph.app);
    const { meta } = await graph.query(`{ meta { scoresStale } diseases { nodes {
      similarDiseases { totalCount } predictions(kind: LNCRNA) { nodes { score } } walk: predictions(kind: MIRNA, method: RWR) { totalCount } } } }`);
    expect(meta.scoresStale).toBe(false);
  });
});
