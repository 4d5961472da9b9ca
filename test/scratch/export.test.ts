import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DOMParser } from 'linkedom';
import Papa from 'papaparse';
import { beforeAll, expect, inject, it } from 'vitest';
import { createServer } from '../../src/api/http/server.js';
import { score } from '../../src/services/score/score.js';
import { openGraph, useEmptyGraph } from '../support/graph.js';
import { runCli } from '../support/run-cli.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ each: false });
const FORMULA = '=HYPERLINK(1)<b>&';

beforeAll(async () => {
  await graph.importText({ ...SMALL_GRAPH, 'odd.tsv': `lncrna|disease\nLNCE|${FORMULA}\n` });
  const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
  const file = join(folder, 'open.tsv');
  writeFileSync(file, 'lncrna\tdisease\tpmid\nLNCA\tmelanoma\t33000001\n');
  const flags = ['--redistributable', '--terms', '+CC0\n=1', '--source-version', '7', '--no-score'];
  expect(await runCli(['import', file, ...flags], { connection: inject('neo4j') })).toMatchObject({
    code: 0,
  });
  rmSync(folder, { recursive: true });
  await score(graph.app);
});

async function get(path, { app = graph.app, headers = {} } = {}) {
  const server = await createServer(app);
  return server.inject({ url: `/export/${path}`, headers }).finally(() => server.close());
}
const rowsOf = (text) =>
  Papa.parse(text, { delimiter: '\t', header: true, comments: '#', skipEmptyLines: true }).data;
const table = async (path, options?) => rowsOf((await get(path, options)).body);

it('gives the links that the API does, with versions and terms', async () => {
  const { body, headers } = await get('links?types=lncrna_disease');
  const { lncRnas, meta } = await graph.query(`{ meta { dataVersion }
    lncRnas { nodes { id diseases { edges { node { id } pmids sources } } } } }`);
  const links = lncRnas.nodes.flatMap(({ id, diseases }) =>
    diseases.edges.map(({ node, pmids, sources }) => [id, node.id, pmids.join('|'), sources.join('|')]),
  );
  expect(
    rowsOf(body)
      .map((row) => [row.subject_id, row.object_id, row.pmids, row.sources])
      .sort(),
  ).toEqual(links.sort());
  expect(body).toContain(`# data_version\t${meta.dataVersion}\n`);
  expect(body).toContain("# source\topen\t7\t'+CC0 =1\n");
  expect(headers['content-disposition']).toBe('attachment; filename="nosograph-links.tsv"');
});

it.each([
  ['LNCRNA', 'CONSENSUS'],
  ['MIRNA', 'RWR'],
  ['GENE', 'CLUSTER'],
])('gives the %s predictions that the API does by %s', async (kind, method) => {
  const { disease } = await graph.query(`{ disease(id: "melanoma") {
    predictions(kind: ${kind}, method: ${method}) { nodes { candidate { id } rank ties score lift } } } }`);
  const expected = disease.predictions.nodes.map(({ candidate, rank, ties, score, lift }) =>
    [candidate.id, rank, ties, score, lift].join(),
  );
  const cells = (rows) =>
    rows.map((row) => [row.candidate_id, row.rank, row.ties, row.score, row.lift].join());
  const path = `predictions?kind=${kind}&method=${method}`;
  expect(expected.length).toBeGreaterThan(1);
  expect(cells((await table(path)).filter((row) => row.disease === 'melanoma'))).toEqual(expected);
  expect(cells(await table(`${path}&disease=melanoma&top=1`))).toEqual(expected.slice(0, 1));
});

it('gives the similarities and cluster scores that the API does', async () => {
  const { disease, miRna } =
    await graph.query(`{ miRna(id: "hsa-mir-21") { similarRnas(first: 1) { nodes { b { id } similarity } } }
    disease(id: "melanoma") { similarDiseases(measure: WANG) { nodes { b { id } similarity: score } } } }`);
  const pairs = (rows) => rows.map((row) => ({ b: { id: row.b_id }, similarity: Number(row.similarity) }));
  const network = await table('disease-similarity?measure=wang&top=all');
  expect(pairs(network.filter(({ a }) => a === 'melanoma'))).toEqual(disease.similarDiseases.nodes);
  expect(pairs(await table('disease-similarity?measure=wang&top=2&disease=melanoma'))).toEqual(
    disease.similarDiseases.nodes.slice(0, 2),
  );
  expect(
    pairs((await table('rna-similarity?kind=mirna&top=1')).filter(({ a }) => a === 'hsa-mir-21')),
  ).toEqual(miRna.similarRnas.nodes);

  const top = await table('top-pairs?percent=10');
  expect(top.length).toBeGreaterThan((await table('top-pairs')).length);
  for (const row of top) {
    const { pair } = await graph.query(
      `{ pair(kind: ${row.kind}, candidate: "${row.candidate_id}", disease: "${row.disease_id}") { known clusterCount clusterScore } }`,
    );
    expect(pair).toEqual({ known: false, clusterCount: Number(row.count), clusterScore: Number(row.score) });
  }
});

it('writes one graph as KGX and as GraphML, and keeps names as text', async () => {
  const [nodes, edges, links] = [await table('kgx-nodes'), await table('kgx-edges'), await table('links')];
  expect(new Set(edges.flatMap(({ subject, object }) => [subject, object]))).toEqual(
    new Set(nodes.map(({ id }) => id)),
  );
  expect(new Set(edges.map(({ id }) => id)).size).toBe(links.length + 1);
  expect(edges.find((edge) => edge.primary_knowledge_source === 'open')).toMatchObject({
    ...{ predicate: 'biolink:associated_with', publications: 'PMID:33000001', source_version: '7' },
  });
  const cells = [...nodes, ...edges, ...links].flatMap(Object.values);
  expect(cells).toContain(`'${FORMULA}`);
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);

  const xml = new DOMParser().parseFromString((await get('graphml')).body, 'text/xml');
  expect([xml.querySelectorAll('node').length, xml.querySelectorAll('edge').length]).toEqual([
    nodes.length,
    links.length,
  ]);
  expect([...xml.querySelectorAll('data[key=name]')].map((name) => name.textContent)).toContain(FORMULA);
});

it.each([
  [{ NOSOGRAPH_HOST: '0.0.0.0' }, {}],
  [{ NOSOGRAPH_ALLOWED_HOSTS: 'graph.example' }, {}],
  [{}, { 'x-forwarded-for': '192.0.2.1' }],
])('withholds what is not redistributable off loopback: %o %o', async (env, headers) => {
  const { app } = await openGraph(env);
  try {
    const { body } = await get('links', { app, headers });
    expect(rowsOf(body).filter(({ type }) => type !== 'IS_A')).toMatchObject([
      { subject: 'LNCA', sources: 'open', pmids: '33000001' },
    ]);
    expect(body).toContain('# source_withheld\tlncrnas');
    for (const name of ['kgx-nodes', 'kgx-edges', 'graphml'])
      expect((await get(name, { app, headers })).body).not.toMatch(/LNCB|TP53|20000001/);
  } finally {
    await app.close();
  }
});

it.each([
  ['constructor', 'NOT_FOUND'],
  ['links?top=3', 'BAD_USER_INPUT'],
  ['predictions?top=0', 'BAD_USER_INPUT'],
  ['predictions?disease=nonsense', 'NOT_FOUND'],
  ['rna-similarity?kind=gene', 'BAD_USER_INPUT'],
])('refuses %s before it writes', async (path, code) => {
  const response = await get(path);
  expect(response.statusCode).toBeGreaterThanOrEqual(400);
  expect(response.json().errors[0].extensions.code).toBe(code);
});

it('writes the same from the command line', async () => {
  const run = (...args) => runCli(['export', ...args], { connection: inject('neo4j') });
  const { body } = await get('links?types=lncrna_disease', { headers: { via: 'proxy' } });
  expect(await run('links', '--types', 'lncrna_disease', '--redistributable')).toMatchObject({
    code: 0,
    stdout: body,
  });
  const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
  await run('kgx-nodes', 'kgx-edges', '--out', folder);
  expect(readdirSync(folder)).toEqual(['nosograph-kgx-edges.tsv', 'nosograph-kgx-nodes.tsv']);
  rmSync(folder, { recursive: true });
});
