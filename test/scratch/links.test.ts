import { beforeAll, describe, expect, it } from 'vitest';
import { names, useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ each: false });
beforeAll(() =>
  graph.importText({
    ...SMALL_GRAPH,
    'lab.tsv':
      'lncrna|disease|pmid\nLNCB|breast cancer|30000001\nLNCB|breast cancer|15000001\nLNCH|a lump|\n',
    'map.tsv': 'kind|name|target|match\ndisease|a lump|breast cancer|approximate\n',
    'small-network.tsv': 'gene_a|gene_b\nTP53|IL13\n',
  }),
);

/** The one value at the end of a chain of fields. */
const only = (data) =>
  data && !data.nodes && Object.keys(data).length === 1 ? only(Object.values(data)[0]) : data;
const list = async (path) =>
  names(
    only(
      await graph.query(
        `{ ${path} { nodes { name } } ${'}'.repeat(path.split('{').length - path.split('}').length)} }`,
      ),
    ),
  );

describe('a list of links', () => {
  it.each([
    ['sort: PAPERS', ['LNCB', 'LNCA', 'LNCC', 'LNCD', 'LNCH']],
    ['sort: NEWEST', ['LNCB', 'LNCC', 'LNCD', 'LNCA', 'LNCH']],
    ['sort: NAME', ['LNCA', 'LNCB', 'LNCC', 'LNCD', 'LNCH']],
    ['minPapers: 2', ['LNCB']],
    ['filter: { among: ["lncd", "LNCA", "LNCE"] }', ['LNCA', 'LNCD']],
    ['evidence: { sources: ["LAB"] }', ['LNCB', 'LNCH']],
    ['evidence: { fromYear: 2015 }', ['LNCB', 'LNCC', 'LNCD']],
    ['evidence: { toYear: 2014 }', ['LNCA', 'LNCB']],
    ['evidence: { direction: DOWN }', ['LNCD']],
    ['evidence: { maxPaperRnas: 2 }', ['LNCA', 'LNCB', 'LNCH']],
    ['evidence: { excludeApproximate: true }', ['LNCB', 'LNCA', 'LNCC', 'LNCD']],
    ['evidence: { direction: UP, toYear: 2010 }', []],
  ])('takes %s', async (args, expected) => {
    expect(await list(`disease(id: "breast cancer") { lncRnas(${args})`)).toEqual(expected);
  });

  it.each([
    ['lncRna(id: "LNCF") { diseases(filter: { identifiedOnly: true })', ['cancer']],
    ['lncRna(id: "LNCB") { diseases(filter: { within: ["gastric cancer"] })', ['stomach cancer']],
    ['gene(id: "TP53") { diseases(filter: { outside: ["melanoma"] })', ['breast cancer', 'stomach cancer']],
    ['miRna(id: "miR-155") { diseases(includeDescendants: true)', ['asthma', 'disease']],
    ['drug(id: "vemurafenib") { targets', ['BRAF']],
    ['drug(id: "vemurafenib") { targets(evidence: { effects: [MECHANISM, BINDING] })', ['BRAF', 'KIT']],
    ['disease(id: "breast cancer") { drugs(evidence: { effects: [SYMPTOMATIC] })', ['morphine']],
    ['gene(id: "TP53") { interactors', ['BRCA1', 'BRAF', 'CDH1']],
    ['gene(id: "TP53") { interactors(minWeight: 2)', ['BRCA1']],
    ['gene(id: "TP53") { interactors(network: "small-network")', ['IL13']],
    ['term(id: "skin melanoma") { ancestors', ['cancer', 'disease', 'melanoma']],
    ['term(id: "cancer") { children(sort: LINKS)', ['breast cancer', 'melanoma', 'stomach cancer']],
    ['disease(id: "melanoma") { term { parents', ['cancer']],
    ['diseases(filter: { within: ["melanoma"] })', ['melanoma', 'skin melanoma']],
  ])('answers %s', async (path, expected) => {
    expect(await list(path)).toEqual(expected);
  });

  it('tells inherited links from direct ones, and counts a paper once', async () => {
    const { disease } =
      await graph.query(`{ disease(id: "cancer") { lncRnas(includeDescendants: true, filter: { among: ["LNCB", "LNCF"] }) {
      totalCount directCount edges { node { name } direct annotatedDiseases { name } paperCount sources evidence { totalCount } } } } }`);
    expect(disease.lncRnas).toEqual({
      totalCount: 2,
      directCount: 1,
      edges: [
        {
          node: { name: 'LNCB' },
          direct: false,
          annotatedDiseases: [{ name: 'stomach cancer' }, { name: 'breast cancer' }],
          paperCount: 3,
          sources: ['lab', 'lncrnas'],
          evidence: { totalCount: 4 },
        },
        {
          node: { name: 'LNCF' },
          direct: true,
          annotatedDiseases: [{ name: 'cancer' }],
          paperCount: 1,
          sources: ['lncrnas'],
          evidence: { totalCount: 1 },
        },
      ],
    });
  });

  it('labels an estimated year, and says how large a screen is', async () => {
    const { pair } = await graph.query(`{ pair(kind: LNCRNA, candidate: "LNCB", disease: "cancer") {
      direct: known inherited: known(includeDescendants: true)
      evidence(includeDescendants: true, sort: OLDEST, filter: { sources: ["lab"] }) { nodes { year yearEstimated paperRnaCount } } } }`);
    expect(pair).toEqual({
      direct: false,
      inherited: true,
      evidence: {
        nodes: [
          { year: 2004, yearEstimated: true, paperRnaCount: 1 },
          { year: 2018, yearEstimated: true, paperRnaCount: 3 },
        ],
      },
    });
  });
});

describe('a name', () => {
  it('is looked up in a list, in order', async () => {
    expect(
      await graph.query(`{ termsById(ids: ["gastric cancer", "odd syndrome", "DOID:4"]) { name }
      resolve(kind: MIRNA, names: ["miR-21-3p", "hsa-mir-1555"]) { status match { id } suggestions { name } } }`),
    ).toEqual({
      termsById: [{ name: 'stomach cancer' }, null, { name: 'disease' }],
      resolve: [
        { status: 'MATCHED', match: { id: 'mirna:hsa-mir-21' }, suggestions: [] },
        { status: 'UNMATCHED', match: null, suggestions: expect.arrayContaining([{ name: 'hsa-mir-155' }]) },
      ],
    });
  });

  it('is completed within the kinds asked for', async () => {
    const hits = async (kinds) =>
      (
        await graph.query(
          'query ($kinds: [Kind!]) { search(text: "br", kinds: $kinds) { nodes { text } } }',
          { kinds },
        )
      ).search.nodes
        .map(({ text }) => text)
        .sort();
    expect(await hits(null)).toEqual(['BRAF', 'BRCA1', 'breast cancer']);
    expect(await hits(['TERM'])).toEqual(['breast cancer']);
  });

  it.each([
    [
      '{ disease(id: "melanomma") { id } }',
      { code: 'NOT_FOUND', suggestions: expect.arrayContaining([{ id: 'DOID:1909', name: 'melanoma' }]) },
    ],
    [
      '{ gene(id: "TP53") { diseases(evidence: { sources: ["nowhere"] }) { totalCount } } }',
      { code: 'NOT_FOUND' },
    ],
    ['{ genes(first: -1) { totalCount } }', { code: 'BAD_USER_INPUT' }],
    ['{ genes(first: 20001) { totalCount } }', { code: 'LIMIT_EXCEEDED' }],
    ['{ genes(after: "nonsense") { totalCount } }', { code: 'BAD_CURSOR' }],
  ])('is refused with a code in %s', async (operation, expected) => {
    expect(await graph.failure(operation)).toMatchObject(expected);
  });
});
