import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { runCli, startCli } from '../support/run-cli.js';

const notAReport = join(mkdtempSync(join(tmpdir(), 'nosograph-')), 'data.tsv');
writeFileSync(notAReport, 'gene\tdisease\n');
afterAll(() => rmSync(dirname(notAReport), { recursive: true }));
const run = (...args) => runCli(args, { connection: inject('neo4j') });

describe('the command line', () => {
  it("answers the README's query, from melanoma to the targets of its neighbours' drugs", async () => {
    const [, query] = /```graphql\n(.*?)```/s.exec(readFileSync(packageFile('README.md'), 'utf8'));
    const { code, stdout } = await run('query', query);
    const { predictions, similarDiseases } = JSON.parse(stdout).data.disease;
    expect(code).toBe(0);
    expect(predictions.nodes[0].grounds.nodes.length).toBeGreaterThan(0);
    expect(
      similarDiseases.nodes.flatMap(({ b }) => b.drugs.nodes.flatMap((drug) => drug.targets.nodes)),
    ).not.toEqual([]);
  });

  it('prints the same ranking as JSON, as TSV and as a table', async () => {
    const predict = (format) =>
      run('predict', 'Melanoma', '--kind', 'miRNA', '--method', 'rwr', '--top', '3', '--format', format);
    const [json, tsv, table] = await Promise.all(['json', 'tsv', 'table'].map(predict));
    const { predictions } = JSON.parse(json.stdout);
    expect(predictions.map((row) => row.rank)).toEqual([1, 2, 3]);
    expect(tsv.stdout.trimEnd().split('\n').slice(1)).toEqual(
      predictions.map((row) => Object.values(row).join('\t')),
    );
    expect(table.stdout).toContain(predictions[2].name);
    expect(table.stderr).toContain('model-compiled');
  });

  it.each([
    [['predict', 'melanomma'], 'Did you mean melanoma (DOID:1909)'],
    [['predict', 'melanoma', '--method', 'magic'], 'Choose from'],
    [['query', '{ meta { demo } }', '--variables', '{'], 'not JSON'],
    [['import', 'no-such-file.tsv'], 'no-such-file.tsv'],
    [['load', 'demo', '--report', notAReport], 'is no import report'],
    [['score', '--network', 'nowhere'], 'No gene network is named "nowhere"'],
  ])('fails on %j, and names the cause', async (args, cause) => {
    expect(await run(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it('prints a GraphQL error as the response, and fails', async () => {
    const { code, stdout } = await run(
      'query',
      'query ($id: ID!) { gene(id: $id) { id } }',
      '--variables',
      '{"id": "NOPE9"}',
    );
    expect([code, JSON.parse(stdout).errors[0].extensions.code]).toEqual([1, 'NOT_FOUND']);
  });
});

describe('the server, by default', () => {
  let [server, address] = [undefined, ''];
  beforeAll(async () => {
    server = startCli(['serve', '--port', '0'], { connection: inject('neo4j') });
    [, address] = await server.printed(/ready at (\S+)\//);
  });
  afterAll(() => server.child.kill());

  it('listens on loopback, and is ready', async () => {
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await (await fetch(`${address}/ready`)).json()).toEqual({ status: 'ready', scoresStale: false });
  });

  it('lets no other origin read it', async () => {
    const headers = { 'content-type': 'application/json', origin: 'https://other.example' };
    const response = await fetch(`${address}/graphql`, {
      method: 'POST',
      headers,
      body: '{"query": "{ meta { demo } }"}',
    });
    expect(await response.json()).toEqual({ data: { meta: { demo: true } } });
    expect(response.headers.has('access-control-allow-origin')).toBe(false);
  });

  it("does not answer to another site's host name", async () => {
    const status = (host) =>
      new Promise((resolve) =>
        request(`${address}/health`, { headers: { host } }, (response) =>
          resolve(response.resume().statusCode),
        ).end(),
      );
    expect([await status('other.example'), await status('localhost:1')]).toEqual([403, 200]);
  });

  it('stops cleanly on Ctrl-C', async () => {
    server.child.kill('SIGINT');
    expect((await server.done).code).toBe(0);
  });
});
