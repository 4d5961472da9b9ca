import { describe, expect, it } from 'vitest';
import { silent } from '../../src/domain/progress.js';
import { demoFiles } from '../../src/services/import/demo-files.js';
import { importFiles, readFiles } from '../../src/services/import/import-files.js';
import { removeSource } from '../../src/services/write/remove-source.js';
import { cypher, names, useEmptyGraph, wipe } from '../support/graph.js';
import { graphContent } from '../support/graph-content.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph();
const { 'doid.obo': ontology, 'lncrnas.tsv': lncRnas } = SMALL_GRAPH;
const lncRnasOf = async (id) =>
  names(
    (
      await graph.query('query ($id: ID!) { disease(id: $id) { lncRnas(sort: NAME) { nodes { name } } } }', {
        id,
      })
    ).disease.lncRnas,
  );
const sourceNames = async () =>
  (await graph.query('{ meta { sources { name } } }')).meta.sources.map(({ name }) => name);
const loadDemo = async () =>
  importFiles(graph.app, await readFiles(demoFiles(), silent), { demo: true }, silent);

describe('an import', () => {
  it('keeps the evidence of a claim, and its names as written', async () => {
    await graph.importText(SMALL_GRAPH);
    const { pair } = await graph.query(`{ pair(kind: LNCRNA, candidate: "lncb", disease: "DOID:10534") { known
      evidence { nodes { source subjectAsWritten objectAsWritten object { name } pmid year yearEstimated direction sentence } } } }`);
    expect(pair).toEqual({
      known: true,
      evidence: {
        nodes: [
          {
            source: 'lncrnas',
            subjectAsWritten: 'LNCB',
            objectAsWritten: 'gastric cancer',
            object: { name: 'stomach cancer' },
            pmid: 26000001,
            year: 2015,
            yearEstimated: false,
            direction: 'UP',
            sentence: 'LNCB is high in stomach cancer.',
          },
        ],
      },
    });
  });

  it('stores claims as nodes, and one relationship a pair', async () => {
    await graph.importText(SMALL_GRAPH);
    expect(
      await cypher(
        `MATCH (:LncRna {name: 'LNCA'})-[link]->(:Disease:Term {id: 'DOID:1909'}) RETURN type(link) AS type`,
      ),
    ).toEqual([{ type: 'LNCRNA_DISEASE' }]);
    expect(
      await cypher(
        `MATCH (claim:NosographClaim {subject: 'LNCA', object: 'melanoma'}) RETURN claim.pmid AS pmid ORDER BY pmid`,
      ),
    ).toEqual([{ pmid: 20000001 }, { pmid: 29000001 }]);
  });

  it('changes nothing the second time, even under another file name', async () => {
    await graph.importText(SMALL_GRAPH);
    const report = await graph.importText({ ...SMALL_GRAPH, 'copy.tsv': lncRnas });
    expect(report.files.at(-1)).toMatchObject({ rows: 12, imported: 0, skipped: { 'already imported': 12 } });
    expect((await graph.app.graph()).version).toBe(1);
  });

  it('accounts for every row', async () => {
    const table =
      'lncrna|disease|species\nLNCA|melanoma|human\nLNCA|melanoma|human\nLNCB|asthma|mouse\nLNCB|disease|human\n';
    const [, file] = (await graph.importText({ 'doid.obo': ontology, 'table.tsv': table })).files;
    expect(file).toMatchObject({ rows: 4, imported: 1, skipped: { 'repeats an earlier row': 1 } });
    expect(Object.values(file.skipped)).toEqual([1, 1, 1]);
  });

  it('is all or nothing', async () => {
    const bad = 'gene_a|gene_b|weight\nA1|B1|1\nA1|C1|-2\n';
    await expect(graph.importText({ 'good.tsv': lncRnas, 'bad.tsv': bad })).rejects.toThrow(
      /bad\.tsv, line 3.*weight/,
    );
    expect(await sourceNames()).toEqual([]);
  });

  it('writes nothing in a dry run', async () => {
    const report = await graph.importText(SMALL_GRAPH, { dryRun: true });
    expect(report.files[1].imported).toBe(12);
    expect(await cypher('MATCH (node:NosographEntity|NosographClaim|NosographBlob) RETURN node')).toEqual([]);
  });

  it('gives the same graph whatever the order of the files', async () => {
    await graph.importText(SMALL_GRAPH);
    const together = await graphContent(graph.app);
    await wipe();
    for (const [name, text] of Object.entries(SMALL_GRAPH).reverse())
      await graph.importText({ [name]: text });
    expect(await graphContent(graph.app)).toEqual(together);
  });

  it('adds a few claims without reading the others, to the same graph', async () => {
    const more = {
      'more.tsv': 'lncrna|disease|pmid\nLNCA|melanoma|9\nLNCNEW|Asthma|9\nLNCB|a new illness|\n',
    };
    await graph.importText({ ...SMALL_GRAPH, ...more });
    const together = await graphContent(graph.app);
    await wipe();
    await graph.importText(SMALL_GRAPH);
    const steps = [];
    await graph.importText(more, { progress: (step) => steps.push(step) });
    expect(steps).not.toContain('Reading the graph');
    expect(await graphContent(graph.app)).toEqual(together);
  });

  it('resolves old claims again when an ontology or a mapping comes, and redirects their ids', async () => {
    await graph.importText({ 'lncrnas.tsv': lncRnas });
    const { disease: local } = await graph.query('{ disease(id: "gastric cancer") { id identified } }');
    expect(local.identified).toBe(false);
    await graph.importText({
      'doid.obo': ontology,
      'map.tsv': 'kind|name|target|match\ndisease|odd syndrome|DOID:2841|approximate\n',
    });
    expect(await graph.query('query ($id: ID!) { disease(id: $id) { id } }', local)).toEqual({
      disease: { id: 'DOID:10534' },
    });
    const { disease } = await graph.query(
      '{ disease(id: "asthma") { lncRnas(sort: NAME) { edges { node { name } evidence { nodes { approximate } } } } } }',
    );
    expect(
      disease.lncRnas.edges.map(({ node, evidence }) => [node.name, evidence.nodes[0].approximate]),
    ).toEqual([
      ['LNCE', false],
      ['LNCF', true],
    ]);
  });
});

describe('a source', () => {
  const edited = 'lncrna|disease\nLNCZ|melanoma\n';

  it('only grows, unless it is replaced', async () => {
    await graph.importText(SMALL_GRAPH);
    const { notes } = await graph.importText({ 'lncrnas.tsv': edited });
    expect(notes).toEqual([expect.stringContaining('--replace')]);
    expect(await lncRnasOf('melanoma')).toEqual(['LNCA', 'LNCG', 'LNCZ']);
    await graph.importText({ 'lncrnas.tsv': edited }, { replace: true });
    expect(await lncRnasOf('melanoma')).toEqual(['LNCZ']);
  });

  it('takes new terms for a file that it holds, and still lists its unmatched names', async () => {
    await graph.importText(SMALL_GRAPH);
    const again = (options) => graph.importText({ 'lncrnas.tsv': lncRnas }, options);
    expect((await again({ report: 'report.tsv' })).names.map(({ mention }) => mention.name)).toEqual([
      'odd syndrome',
    ]);
    await again({ restate: { terms: 'CC0' } });
    await again({ restate: { terms: 'CC0' } });
    const { version, manifest } = await graph.app.graph();
    expect([version, manifest.sources.find(({ name }) => name === 'lncrnas')]).toMatchObject([
      2,
      { terms: 'CC0', claims: 12 },
    ]);
  });

  it('says what replacing it loses', async () => {
    await graph.importText(SMALL_GRAPH);
    const { notes } = await graph.importText({ 'lncrnas.tsv': edited }, { replace: true, dryRun: true });
    expect(notes).toEqual([expect.stringContaining('loses 12 claims')]);
  });

  it('reports a mistyped mapping, a name that is no miRNA, and evidence that it cannot read', async () => {
    const { names, files } = await graph.importText({
      'doid.obo': ontology,
      'map.tsv': 'kind|name|target|match\ndisease|brest|breast cancr|exact\n',
      'lab.tsv': 'mirna|disease|PMDI|direction\nTP53|brest|123|sideways\nmiR-21|asthma|124|up\n',
    });
    expect(names.map(({ mention }) => mention.name).sort()).toEqual(['TP53', 'brest']);
    expect(files[2].warnings).toEqual({
      'the column "PMDI" is not read': 1,
      'direction is neither up nor down': 1,
    });
    await expect(
      graph.importText({ 'a.tsv': 'lncrna|disease|checked\nLNCA|asthma|no\nLNCB|asthma|yes\n' }),
    ).rejects.toThrow('"checked"');
  });

  it('leaves no trace when it is removed', async () => {
    await graph.importText(SMALL_GRAPH);
    const before = await graphContent(graph.app);
    await graph.importText(
      { 'a.tsv': `${edited}LNCA|melanoma\n`, 'b.tsv': 'gene_a|gene_b\nTP53|MDM2\n' },
      { source: 'lab' },
    );
    await removeSource(graph.app, 'lab', silent);
    expect(await graphContent(graph.app)).toEqual(before);
    await expect(removeSource(graph.app, 'lab', silent)).rejects.toThrow('No source is named "lab"');
  });
});

describe('the demo', () => {
  it('goes with the first real import, which says so, and cannot come back', async () => {
    await loadDemo();
    expect((await graph.query('{ meta { demo } }')).meta.demo).toBe(true);
    const { notes } = await graph.importText({ 'doid.obo': ontology, 'lncrnas.tsv': lncRnas });
    expect(notes).toEqual([expect.stringContaining('demo data is removed')]);
    expect((await graph.query('{ meta { demo counts { genes terms } } }')).meta).toEqual({
      demo: false,
      counts: { genes: 0, terms: 8 },
    });
    await expect(loadDemo()).rejects.toThrow('never mixes');
  });
});
