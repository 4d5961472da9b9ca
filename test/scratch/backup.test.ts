import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, describe, expect, inject, it } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { score } from '../../src/services/score/score.js';
import { graphContent } from '../support/graph-content.js';
import { cypher, useEmptyGraph, wipe } from '../support/graph.js';
import { runCli } from '../support/run-cli.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph();
const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
afterAll(() => rmSync(folder, { recursive: true }));
const run = (...args) => runCli(args, { connection: inject('neo4j'), cwd: folder });
const fixture = (name) => readFileSync(packageFile(`test/fixtures/format-1/${name}`));

/** What both fixtures of format 1 hold. They are never made again: every release must read them as they are. */
async function expectFormatOne() {
  expect(
    await graph.query(`{ meta { counts { claims links terms } sources { name } }
    pair(kind: LNCRNA, candidate: "LNCF", disease: "asthma") { evidence { nodes { objectAsWritten approximate } } }
    lncRna(id: "LNCNEW") { diseases { edges { evidence { nodes { source pmid sentence } } } } }
    gene(id: "BRCA1") { interactors { edges { weight } } } }`),
  ).toEqual({
    meta: { counts: { claims: 33, links: 44, terms: 8 }, sources: [{ name: 'api' }, { name: 'small' }] },
    pair: { evidence: { nodes: [{ objectAsWritten: 'odd syndrome', approximate: true }] } },
    lncRna: {
      diseases: {
        edges: [
          { evidence: { nodes: [{ source: 'api', pmid: 7, sentence: 'Made up, for a test: β "x".' }] } },
        ],
      },
    },
    gene: { interactors: { edges: [{ weight: 4 }] } },
  });
}

describe('a backup', () => {
  it('carries every source, claim and mapping, and the parameters', async () => {
    await graph.importText({
      ...SMALL_GRAPH,
      'map.tsv': 'kind|name|target|match\ndisease|odd syndrome|asthma|exact\n',
    });
    await graph.query(
      'mutation { addClaim(claim: { type: GENE_DISEASE, subject: "KIT", object: "asthma", method: "x" }) { addedCount } }',
    );
    await score(graph.app, { restart: 0.5 });
    await graph.app.upkeep.idle();
    const everything = async () => [
      await graphContent(graph.app),
      await cypher('MATCH (claim:NosographClaim) RETURN claim { .*, addedIn: 0 } ORDER BY claim.id'),
      await graph.query(
        '{ meta { scoreRun { restart } sources { name version updatedAt files { name checksum } } } }',
      ),
    ];
    const before = await everything();
    expect((await run('backup', 'graph.gz')).code).toBe(0);
    expect((await run('backup', 'graph.gz')).stderr).toContain('--force');
    expect((await run('restore', 'graph.gz')).stderr).toContain('--replace');
    await wipe();
    expect((await run('restore', 'graph.gz')).code).toBe(0);
    expect(await everything()).toEqual(before);
  });

  const lines = () => gunzipSync(fixture('backup.jsonl.gz')).toString().split('\n');
  it.each([
    ['truncated', () => fixture('backup.jsonl.gz').subarray(0, 900), 'damaged'],
    ['missing a claim', () => gzipSync(lines().toSpliced(-5, 1).join('\n')), 'incomplete'],
    ['newer', () => gzipSync(lines().join('\n').replace('"version":1', '"version":2')), 'Upgrade'],
  ])('that is %s is refused', async (_, bytes, cause) => {
    writeFileSync(join(folder, 'bad.gz'), bytes());
    expect(await run('restore', 'bad.gz')).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect((await graph.app.graph()).version).toBe(0);
  });
});

describe('format 1', () => {
  it('opens as a backup', async () => {
    await graph.importText({ 'other.tsv': 'gene|disease\nMYC|gout\n' });
    expect(
      (await run('restore', packageFile('test/fixtures/format-1/backup.jsonl.gz'), '--replace')).code,
    ).toBe(0);
    await expectFormatOne();
  });

  it('opens as a store', async () => {
    for (const text of gunzipSync(fixture('store.cypher.gz')).toString().split(';\n')) await cypher(text);
    await expectFormatOne();
  });
});
