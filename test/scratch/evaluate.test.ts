import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, inject, it } from 'vitest';
import { silent } from '../../src/domain/progress.js';
import { evaluateMethods } from '../../src/services/evaluate/evaluate-methods.js';
import { saveEvaluation } from '../../src/services/evaluate/saved-evaluations.js';
import { reproduce } from '../../src/services/reproduce/reproduce.js';
import { score } from '../../src/services/score/score.js';
import { cypher, useEmptyGraph } from '../support/graph.js';
import { runCli } from '../support/run-cli.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph();
const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text.replaceAll('|', '\t'));
  return join(folder, name);
}
const evaluate = (request) =>
  evaluateMethods(graph.app, { kind: 'LNCRNA', resamples: 20, ...request }, silent);
const save = async (request) => saveEvaluation(graph.app, await evaluate(request));
const cli = (text, ...paths) => runCli([...text.split(' '), ...paths], { connection: inject('neo4j') });
const nodeCount = async () => (await cypher('MATCH (node) RETURN count(node) AS count'))[0].count;

describe('evaluate', () => {
  it('prints the fixed JSON on an unscored graph, with popularity, and changes nothing', async () => {
    await graph.importText(SMALL_GRAPH);
    const before = await nodeCount();
    const { code, stdout } = await cli('evaluate --kind lncRNA --method Cluster,rwr --protocol loo --json');
    expect(code).toBe(0);
    const figures = { positives: 11, auroc: expect.any(Number), averagePrecision: expect.any(Number) };
    expect(JSON.parse(stdout).results).toMatchObject(
      ['CLUSTER', 'RWR', 'POPULARITY'].map((method) => ({ method, ...figures })),
    );
    expect(await nodeCount()).toBe(before);
  });

  it('takes the --columns that its error advises', async () => {
    await graph.importText(SMALL_GRAPH);
    const links = file('titled.tsv', 'Name|Site\nL1|asthma\nL1|melanoma\nL2|asthma\nL3|melanoma\n');
    expect((await cli('evaluate --method cluster --protocol loo --links', links)).stderr).toContain(
      '--columns',
    );
    const { stdout } = await cli(
      'evaluate --method cluster --protocol loo --json --columns lncrna=Name,disease=Site --links',
      links,
    );
    expect(JSON.parse(stdout).links).toBe(4);
  });

  it('gives the same figures from a score run as without one', async () => {
    await graph.importText(SMALL_GRAPH);
    const unscored = await evaluate({ methods: ['all'], repeats: 2 });
    await score(graph.app);
    expect(await evaluate({ methods: ['all'], repeats: 2 })).toEqual(unscored);
  });

  it('resolves the names in two files together, on a graph that has only an ontology', async () => {
    await graph.importText({ 'doid.obo': SMALL_GRAPH['doid.obo'] });
    const links = file(
      'train.tsv',
      'mirna|disease\nhsa-mir-21|gastric cancer\nhsa-mir-16|Odd Syndrome\nhsa-mir-9|asthma\n',
    );
    const test = file(
      'test.tsv',
      'mirna|disease\nhsa-miR-16-5p|DOID:10534\nhsa-miR-21|odd syndrome\nhsa-mir-9-1|Asthma\nhsa-mir-1|asthma\n',
    );
    const { stdout, stderr } = await cli(
      'evaluate --kind mirna --method cluster --links',
      links,
      '--test',
      test,
    );
    expect(stdout).toContain('Ranked: 2 links');
    expect(stdout).toContain('Not ranked: 1 known in training, 1 with an RNA or disease that training lacks');
    expect(stderr).toContain('3 of the 3 diseases have no gene');
  });

  it("tests a file against the graph's own links", async () => {
    await graph.importText(SMALL_GRAPH);
    const test = file('later.tsv', 'lncrna|disease\nlncb|melanoma\nLNCA|ODD SYNDROME\n');
    expect(await evaluate({ test })).toMatchObject({
      protocol: 'HOLDOUT',
      results: [{ positives: 2 }, { positives: 2 }],
    });
  });

  it('names the cause and the fix of a request that cannot be met', async () => {
    await expect(evaluate({})).rejects.toThrow(/no lncRNA–disease link. Import some, or give --links/);
    await graph.importText(SMALL_GRAPH);
    const own = file('own.tsv', SMALL_GRAPH['lncrnas.tsv']);
    await expect(evaluate({ protocol: 'HOLDOUT' })).rejects.toThrow(/either --test FILE or --split-year/);
    await expect(evaluate({ protocol: 'LOO', splitYear: 2015 })).rejects.toThrow(
      /go with --protocol holdout/,
    );
    await expect(evaluate({ protocol: 'LOO', folds: 3 })).rejects.toThrow(/go with --protocol kfold/);
    await expect(evaluate({ sample: 3 })).rejects.toThrow(/goes with --protocol loo/);
    await expect(evaluate({ test: own })).rejects.toThrow(/11 are in training already/);
    await expect(evaluate({ kind: 'MIRNA', links: own })).rejects.toThrow(/holds no miRNA–disease link/);
    expect(await cli('evaluate --method pagerank')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('Choose from'),
    });
  });
});

describe('saved evaluations', () => {
  const list = async (filter = '') =>
    (
      await graph.query(`{ evaluations${filter} { nodes { kind method protocol stale } } }`)
    ).evaluations.nodes.map((node) => Object.values(node).join(' '));

  it('are served as they were measured, and replaced when measured again', async () => {
    await graph.importText(SMALL_GRAPH);
    await save({ methods: ['cluster'], protocol: 'LOO', seed: 9 });
    const { stdout } = await cli('evaluate --method cluster --protocol loo --save --json');
    const [result, baseline] = JSON.parse(stdout).results;
    const { evaluations } = await graph.query(`{ evaluations(method: CLUSTER) { nodes {
      seed accuracy { positives auroc { value low high } curve { recall falsePositiveRate precision } }
      baseline { auroc { value } } overPopularity { auroc { value low high } }
    } } }`);
    expect(evaluations.nodes).toEqual([
      {
        seed: 1,
        accuracy: {
          positives: 11,
          auroc: { value: result.auroc, ...result.intervals.auroc },
          curve: result.curve,
        },
        baseline: { auroc: { value: baseline.auroc } },
        overPopularity: { auroc: result.overPopularity.auroc },
      },
    ]);
  });

  it('can be filtered, and go stale only with the data and parameters that they rest on', async () => {
    await graph.importText(SMALL_GRAPH);
    await save({ methods: ['rwr'], repeats: 1 });
    await save({ methods: ['popularity'], kind: 'MIRNA', protocol: 'LOO' });
    await graph.importText({ 'more.tsv': 'mirna|disease\nhsa-mir-9|asthma\n' });
    expect(await list('(kind: LNCRNA)')).toEqual(['LNCRNA POPULARITY KFOLD false', 'LNCRNA RWR KFOLD false']);
    expect(await list('(protocol: LOO)')).toEqual(['MIRNA POPULARITY LOO true']);
    await score(graph.app, { restart: 0.5 });
    expect(await list('(method: RWR)')).toEqual(['LNCRNA RWR KFOLD true']);
  });

  it('stand beside the rankings that they measure', async () => {
    await graph.importText(SMALL_GRAPH);
    await score(graph.app);
    const beside = async (disease, options = 'method: CLUSTER') =>
      (
        await graph.query(
          `{ disease(id: "${disease}") { predictions(kind: LNCRNA, ${options}) { evaluation { protocol } } } }`,
        )
      ).disease.predictions.evaluation?.protocol;
    await save({ methods: ['cluster'], protocol: 'LOO' });
    await save({ methods: ['cluster'], repeats: 1 });
    expect(await beside('melanoma')).toBe('KFOLD');
    expect(await beside('melanoma', 'method: RWR')).toBeUndefined();
    expect(await beside('melanoma', 'method: CLUSTER, codingGenes: false')).toBeUndefined();
    expect(await beside('DOID:9352')).toBeUndefined();
    await save({ methods: ['cluster'], protocol: 'DISEASES', repeats: 1 });
    expect(await beside('DOID:9352')).toBe('DISEASES');
  });
});

describe('reproduce', () => {
  const run = async (name) => {
    const out = join(folder, name);
    const { notRun } = await reproduce(graph.app, { out, resamples: 5, seed: 1 }, silent);
    return { notRun, files: readdirSync(out), read: (file) => readFileSync(join(out, file), 'utf8') };
  };

  it('lists every experiment as not run where the graph has only an ontology', async () => {
    await graph.importText({ 'doid.obo': SMALL_GRAPH['doid.obo'] });
    const { notRun, files } = await run('bare');
    expect(notRun).toHaveLength(12);
    expect(files).toEqual(['report.html', 'summary.tsv']);
  });

  it("keeps users' names as text in the page and in the tables", async () => {
    await graph.importText(
      { ...SMALL_GRAPH, 'odd.tsv': 'lncrna|disease\nLNCA|=1+<img src=x>\nLNCB|=1+<img src=x>\n' },
      {},
    );
    await graph.importText(
      { 'x.tsv': 'lncrna|disease\n=LNC<img src=y>|breast cancer\n' },
      { source: '<script>' },
    );
    const { read, files } = await run('odd');
    expect(read('report.html')).not.toMatch(/<img|<script/);
    expect(read('report.html')).toContain('&lt;script&gt;');
    for (const name of files.filter((name) => name.endsWith('.tsv')))
      expect(read(name)).not.toMatch(/(^|\t)=/m);
  });
});
