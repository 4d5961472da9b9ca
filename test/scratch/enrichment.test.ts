import { range } from 'd3-array';
import { beforeAll, expect, it } from 'vitest';
import reference from '../fixtures/enrichment.json';
import { expectPagesToAgree, PAGING } from '../support/every-page.js';
import { useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ each: false });
const symbol = (gene) => `MADE${gene}`;

beforeAll(() => {
  const genes = Object.entries(reference.sets).flatMap(([name, own]) =>
    own.map((gene) => `${symbol(gene)}|${name}`),
  );
  const screen = range(51).map((rna) => `SCREENED${rna}|asthma|32000001`);
  return graph.importText({
    'doid.obo': SMALL_GRAPH['doid.obo'],
    'lncrnas.tsv': SMALL_GRAPH['lncrnas.tsv'],
    'genes.tsv': ['gene|disease', ...genes].join('\n'),
    'screen.tsv': ['lncrna|disease|pmid', ...screen].join('\n'),
  });
});

const enrich = async (args, variables, hits = 'first: 10') =>
  (
    await graph.query(
      `query ($ids: [ID!]!, $background: [ID!]) { enrichment(ids: $ids, background: $background, ${args}) {
      ${PAGING} listSize backgroundSize testedCount dropped { input reason } droppedBackground { input reason }
      nodes { disease { name } hitCount listSize diseaseSize backgroundSize p fdr
        hits(${hits}) { ${PAGING} nodes { subject { name } direct } } } } }`,
      variables,
    )
  ).enrichment;
const lncRnas = (args = '', variables = {}, hits?) =>
  enrich(`kind: LNCRNA, minSize: 1, ${args}`, { ids: ['LNCA', 'LNCC', 'LNCG'], ...variables }, hits);
const diseases = async (args) => (await lncRnas(args)).nodes.map(({ disease }) => disease.name);

it.each([
  ['whole', undefined],
  ['background', reference.background.map(symbol)],
])('agrees with SciPy: %s', async (name, background) => {
  const { nodes } = await enrich('kind: GENE, first: 100', { ids: reference.hits.map(symbol), background });
  expect(nodes.map(({ disease }) => disease.name).sort()).toEqual(Object.keys(reference.cases[name]).sort());
  expect(nodes[0].p).toBeLessThan(1e-15);
  for (const row of nodes) {
    const [k, n, K, N, p, fdr] = reference.cases[name][row.disease.name];
    expect([row.hitCount, row.listSize, row.diseaseSize, row.backgroundSize, row.hits.totalCount]).toEqual([
      k,
      n,
      K,
      N,
      k,
    ]);
    expect(row.p / p).toBeCloseTo(1, 9);
    expect(row.fdr / fdr).toBeCloseTo(1, 9);
  }
});

it('accounts for every name', async () => {
  const result = await lncRnas('', {
    ids: ['LNCA', 'lnca', 'nonsense', 'SCREENED1', 'LNCG'],
    background: ['LNCA', 'LNCB', 'unheard of'],
  });
  expect(result.dropped.map(({ input, reason }) => `${input} ${reason}`)).toEqual([
    'lnca DUPLICATE',
    'nonsense UNMATCHED',
    'SCREENED1 NO_LINKS',
    'LNCG NOT_IN_BACKGROUND',
  ]);
  expect(result).toMatchObject({
    listSize: 1,
    backgroundSize: 2,
    droppedBackground: [{ input: 'unheard of', reason: 'UNMATCHED' }],
  });
  expect(await lncRnas('', { ids: [], background: [] })).toMatchObject({
    listSize: 0,
    testedCount: 0,
    nodes: [],
  });
});

it('leaves screens out unless asked', async () => {
  expect(await lncRnas()).toMatchObject({ backgroundSize: 7, testedCount: 7 });
  expect(await lncRnas('includeScreens: true')).toMatchObject({ backgroundSize: 58 });
  expect(await lncRnas('evidence: { maxPaperRnas: 2 }')).toMatchObject({ backgroundSize: 6 });
  expect(await lncRnas('includeUnlinked: true', { ids: ['LNCA', 'SCREENED1'] })).toMatchObject({
    listSize: 2,
    backgroundSize: 58,
  });
});

it('follows subtypes, and shows or tests fewer diseases', async () => {
  const inherited = await lncRnas('includeDescendants: true');
  expect(inherited.nodes[0]).toMatchObject({
    disease: { name: 'melanoma' },
    hitCount: 3,
    p: expect.closeTo(1 / 35, 12),
  });
  expect(inherited.nodes[0].hits.nodes.map((hit) => hit.direct)).toEqual([true, false, true]);
  expect(await diseases('')).toEqual(['melanoma', 'skin melanoma', 'breast cancer']);
  expect(await diseases('maxSize: 2')).toEqual(['melanoma', 'skin melanoma']);
  expect(await diseases('includeDescendants: true, maxFdr: 0.3')).toEqual(['melanoma']);
  expect(await lncRnas('filter: { outside: ["melanoma"] }')).toMatchObject({ totalCount: 1, testedCount: 7 });
  expect(await enrich('kind: LNCRNA, minSize: 3', { ids: ['LNCA'] })).toMatchObject({
    totalCount: 1,
    testedCount: 1,
  });
});

it('pages, and takes lists of up to 20,000', async () => {
  await expectPagesToAgree((page) => lncRnas(page));
  await expectPagesToAgree(async (page) => (await lncRnas('first: 1', {}, page)).nodes[0].hits);
  const ids = range(20_000).map(symbol);
  const { listSize, dropped } = await enrich('kind: GENE', { ids, background: ids });
  expect(listSize + dropped.length).toBe(20_000);
  await expect(enrich('kind: GENE', { ids: [...ids, 'one more'] })).rejects.toThrow('LIMIT_EXCEEDED');
});
