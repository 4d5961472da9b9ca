import { sum } from 'd3-array';
import { beforeAll, expect, it } from 'vitest';
import { score } from '../../src/services/score/score.js';
import { expectPagesToAgree, PAGING } from '../support/every-page.js';
import { useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ each: false });

beforeAll(async () => {
  await graph.importText({
    ...SMALL_GRAPH,
    'more-drugs.tsv':
      'drug|disease\nskinib|skin melanoma\nskinib|breast cancer\nbroadib|cancer\nbroadib|breast cancer\ngastrib|stomach cancer\n',
    'more-targets.tsv':
      'drug|gene|effect\nolaparib|TP53|mechanism\nkitinib|KIT|mechanism\nstickib|BRAF|binding\n',
  });
  await score(graph.app);
});

const candidates = async (args = 'first: 20', support = 'first: 20', owner = 'disease(id: "melanoma")') =>
  (
    await graph.query(`{ owner: ${owner} { drugCandidates(${args}) { ${PAGING} caveat rankedCount nearestDiseases { disease { name } similarity }
      nodes { drug { name } rank score symptomatic knownForParents { name }
        support(${support}) { ${PAGING} nodes { route through { name } contribution links { type evidence { totalCount } } } } } } } }`)
  ).owner.drugCandidates;
const drugs = async (args?, owner?) =>
  (await candidates(args, undefined, owner)).nodes.map(({ drug }) => drug.name).sort();
const row = async (name, args = '', support?) =>
  (await candidates(`filter: { among: ["${name}"] }, ${args}`, support)).nodes[0];

it('offers nothing that is known for the disease or a subtype, and flags the rest', async () => {
  expect(await drugs()).toEqual(['broadib', 'gastrib', 'morphine', 'olaparib']);
  expect(await row('broadib')).toMatchObject({ knownForParents: [{ name: 'cancer' }], symptomatic: false });
  expect(await row('morphine')).toMatchObject({
    knownForParents: [],
    symptomatic: true,
    rank: expect.toBeOneOf([2, 3]),
  });
  expect((await candidates()).caveat).toContain('hypotheses');
});

it('explains a score by paths that add up to it', async () => {
  const { score: total, support } = await row('olaparib');
  expect(sum(support.nodes, (path) => path.contribution)).toBeCloseTo(total, 12);
  // Olaparib has two targets, and TP53 four diseases.
  expect((await row('olaparib', '', 'route: TARGET')).support.nodes).toEqual([
    {
      ...{ route: 'TARGET', through: { name: 'TP53' }, contribution: 0.5 / Math.sqrt(2 * 4) },
      links: ['DRUG_GENE', 'GENE_DISEASE'].map((type) => ({ type, evidence: { totalCount: 1 } })),
    },
  ]);
  await expectPagesToAgree(async (page) => (await row('olaparib', '', page)).support);
  await expectPagesToAgree((page) => candidates(page));
});

it('heeds each argument', async () => {
  expect(await drugs('nearest: 0')).toEqual(['olaparib']);
  expect(await candidates('route: TARGET')).toMatchObject({ totalCount: 1, rankedCount: 4 });
  expect(await drugs('excludeSymptomatic: true')).not.toContain('morphine');
  expect(await drugs('includeDescendants: true')).toContain('kitinib');
  expect(await drugs('nearest: 0, geneEvidence: { fromYear: 2000 }')).toEqual([]);
  const { diseaseSimilarity } = await graph.query(
    '{ diseaseSimilarity(a: "melanoma", b: "breast cancer") { wang } }',
  );
  expect((await candidates('measure: WANG')).nearestDiseases[0].similarity).toBe(diseaseSimilarity.wang);
});

it('ranks drugs for a gene list', async () => {
  const list = 'geneList(genes: ["BRAF", "CDH1"])';
  expect(await drugs('nearest: 0', list)).toEqual(['vemurafenib']);
  expect(await drugs('route: TARGET', list)).toEqual(['vemurafenib']);
  expect(await drugs('filter: { among: ["morphine"] }', list)).toEqual(['morphine']);
  expect(await drugs('filter: { among: ["morphine"] }, excludeSymptomatic: true', list)).toEqual([]);
  await expectPagesToAgree((page) => candidates(page, undefined, list));
});

it('leaves null in a matrix where a measure is undefined, and says why', async () => {
  const { matrix } = await graph.query(
    '{ matrix: diseaseSimilarityMatrix(ids: ["asthma", "odd syndrome"], measure: LIN) { values undefinedReasons } }',
  );
  expect(matrix).toEqual({
    values: [
      [1, null],
      [null, null],
    ],
    undefinedReasons: ['odd syndrome is not a Disease Ontology term.'],
  });
});
