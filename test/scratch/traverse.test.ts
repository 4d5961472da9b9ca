import { beforeAll, describe, expect, it } from 'vitest';
import { expectPagesToAgree, PAGING } from '../support/every-page.js';
import { useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph({ each: false });
// A drug that has an lncRNA's name.
beforeAll(() => graph.importText({ ...SMALL_GRAPH, 'twin.tsv': 'drug|disease\nLNCE|asthma\n' }));

describe('neighbourhood', () => {
  const around = async (args) => {
    const { neighbourhood } = await graph.query(`{ neighbourhood(${args}) {
      truncated groups { label totalCount shownCount } nodes { entity { name } linkCount }
      edges { type subject { name } object { name } direct pmids weight evidence { totalCount } } } }`);
    const links = neighbourhood.edges.map(({ subject, object }) => `${subject.name} > ${object.name}`);
    return { ...neighbourhood, links, names: neighbourhood.nodes.map(({ entity }) => entity.name) };
  };

  it('draws every sort of neighbour, with the evidence of each edge', async () => {
    const { links, edges, nodes, truncated } = await around('id: "melanoma"');
    expect(links).toEqual([
      ...['BRAF', 'TP53', 'LNCA', 'LNCG', 'hsa-mir-21', 'vemurafenib'].map((name) => `${name} > melanoma`),
      ...['melanoma > cancer', 'skin melanoma > melanoma'],
    ]);
    expect(edges[2]).toMatchObject({ pmids: [29000001, 20000001], evidence: { totalCount: 2 } });
    expect([nodes[0], truncated]).toEqual([{ entity: { name: 'melanoma' }, linkCount: 6 }, false]);
  });

  it('keeps the best supported of a group, and says what it cut', async () => {
    expect(await around('id: "melanoma", perGroup: 1, linkTypes: [LNCRNA_DISEASE]')).toMatchObject({
      names: ['melanoma', 'LNCA'],
      groups: [{ label: 'lncRNAs', totalCount: 2, shownCount: 1 }],
      truncated: true,
    });
    const { edges } = await around('id: "TP53", perGroup: 1, linkTypes: [GENE_GENE]');
    expect(edges).toMatchObject([{ subject: { name: 'BRCA1' }, weight: 4 }]);
  });

  it('follows subtypes, filters and links between neighbours', async () => {
    const lncRnas = 'id: "melanoma", linkTypes: [LNCRNA_DISEASE]';
    const inherited = await around(`${lncRnas}, includeDescendants: true`);
    expect(inherited.edges.filter((edge) => !edge.direct)).toMatchObject([
      { subject: { name: 'LNCC' }, pmids: [27000001] },
    ]);
    expect((await around(`${lncRnas}, evidence: { direction: DOWN }`)).edges).toMatchObject([
      { pmids: [29000001] },
    ]);
    expect((await around('id: "melanoma", linkNeighbours: true')).links.slice(8)).toEqual([
      'vemurafenib > BRAF',
      'BRAF > TP53',
    ]);
  });

  it("sorts, filters and pages an edge's claims", async () => {
    const claims = async (args) =>
      (
        await graph.query(`{ neighbourhood(id: "melanoma", linkTypes: [LNCRNA_DISEASE]) {
        edges { evidence(${args}) { ${PAGING} nodes { year } } } } }`)
      ).neighbourhood.edges[0].evidence;
    expect((await claims('sort: OLDEST')).nodes).toEqual([{ year: 2010 }, { year: 2018 }]);
    expect((await claims('filter: { fromYear: 2011 }')).nodes).toEqual([{ year: 2018 }]);
    await expectPagesToAgree(claims);
  });

  it('never guesses a kind, and refuses what it cannot draw', async () => {
    const failure = (args) => graph.failure(`{ neighbourhood(${args}) { truncated } }`);
    expect(await failure('id: "LNCE"')).toMatchObject({ code: 'AMBIGUOUS_NAME' });
    expect((await around('id: "LNCE", kind: DRUG')).edges).toMatchObject([{ type: 'DRUG_DISEASE' }]);
    expect(await failure('id: "melanomma"')).toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('DOID:1909'),
    });
    expect(await failure('id: "TP53", perGroup: 101')).toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await failure('id: "TP53", linkTypes: [GENE_PROCESS]')).toMatchObject({ code: 'BAD_USER_INPUT' });
  });
});

describe('paths', () => {
  const paths = async (args, ends = 'from: "LNCG", to: "breast cancer"') =>
    (
      await graph.query(`{ paths(${ends}, ${args}) { ${PAGING} pathCount truncated
        nodes { entities { name } weight share links { type pmids } }
        subgraph { nodes { entity { name } } edges { key } } } }`)
    ).paths;
  const middles = async (args) => (await paths(args)).nodes.map(({ entities }) => entities[2].name);

  it('weighs links by their papers and nodes by their degrees', async () => {
    const { nodes, pathCount, truncated } = await paths('first: 10');
    expect(nodes.map(({ entities }) => entities[2].name)).toEqual(['cancer', 'LNCA', 'hsa-mir-21', 'TP53']);
    expect(nodes[1].weight).toBeCloseTo(((1 / 2) * (2 / 3) * (1 / 2)) / Math.sqrt(8 * 2), 12);
    expect(nodes[1].links.map((link) => link.pmids)).toEqual([[31000001], [29000001, 20000001], [25000001]]);
    expect(nodes.reduce((sum, path) => sum + path.share, 0)).toBeCloseTo(1, 12);
    expect([pathCount, truncated]).toEqual([4, false]);
  });

  it('draws the paths of a page, each node and edge once', async () => {
    const { subgraph } = await paths('first: 2');
    expect(subgraph.nodes.map(({ entity }) => entity.name).sort()).toEqual([
      'LNCA',
      'LNCG',
      'breast cancer',
      'cancer',
      'melanoma',
    ]);
    expect(subgraph.edges).toHaveLength(5);
  });

  it('heeds each argument', async () => {
    expect(await middles('hubPenalty: 4')).toEqual(['LNCA', 'hsa-mir-21', 'cancer', 'TP53']);
    expect(await middles('maxLength: 2')).toEqual([]);
    expect(await middles('maxLength: 4')).toContain('BRAF');
    expect(await middles('linkTypes: [LNCRNA_DISEASE]')).toEqual(['LNCA']);
    expect(await middles('evidence: { direction: UP }')).toEqual(['cancer', 'LNCA']);
    const twins = await paths('fromKind: DRUG, toKind: LNCRNA', 'from: "LNCE", to: "LNCE"');
    expect(twins.nodes).toMatchObject([{ links: [{ type: 'DRUG_DISEASE' }, { type: 'LNCRNA_DISEASE' }] }]);
    await expectPagesToAgree((page) => paths(`maxLength: 4, ${page}`));
  });

  it.each([
    ['to: "LNCG"', 'BAD_USER_INPUT'],
    ['to: "TP53", maxLength: 5', 'LIMIT_EXCEEDED'],
    ['to: "TP53", hubPenalty: -1', 'BAD_USER_INPUT'],
  ])('refuses %s', async (args, code) => {
    expect(await graph.failure(`{ paths(from: "LNCG", ${args}) { totalCount } }`)).toMatchObject({ code });
  });
});

describe('diseaseOverlap', () => {
  const overlap = async (args, page = 'first: 10', b = 'breast cancer') =>
    (
      await graph.query(`{ diseaseOverlap(b: "${b}", ${args}) { countA countB sharedCount expected p undefinedReason
        shared(${page}) { ${PAGING} nodes { entity { name } otherDiseaseCount linkToA { direct pmids } } } } }`)
    ).diseaseOverlap;
  const shared = async (args, page?) =>
    (await overlap(args, page)).shared.nodes.map(({ entity }) => entity.name);

  it('counts and tests what two diseases share', async () => {
    const direct = await overlap('a: "melanoma", kind: LNCRNA');
    expect(direct).toMatchObject({ countA: 2, countB: 4, sharedCount: 1, undefinedReason: null });
    expect(direct.p).toBeGreaterThan(0.3);
    expect(direct.p).toBeLessThan(1);
    expect(await shared('a: "melanoma", kind: MIRNA')).toEqual(['hsa-mir-21']);
    expect(await shared('a: "melanoma", kind: LNCRNA, evidence: { direction: DOWN }')).toEqual([]);
    expect((await overlap('a: "melanoma", kind: LNCRNA, includeDescendants: true')).shared.nodes[1]).toEqual({
      entity: { name: 'LNCC' },
      otherDiseaseCount: 0,
      linkToA: { direct: false, pmids: [27000001] },
    });
  });

  it('sorts, filters and pages them', async () => {
    await graph.importText({
      'papers.tsv': 'gene|disease|pmid\nTP53|stomach cancer|22000001\nTP53|breast cancer|22000002\n',
    });
    const genes = 'a: "stomach cancer", kind: GENE';
    expect(await shared(genes)).toEqual(['TP53', 'CDH1']);
    expect(await shared(genes, 'sort: SPECIFICITY')).toEqual(['CDH1', 'TP53']);
    expect(await shared(genes, 'filter: { among: ["CDH1"] }')).toEqual(['CDH1']);
    await expectPagesToAgree(async (page) => (await overlap(genes, page)).shared);
  });

  it('does not test a disease against its own subtype', async () => {
    expect(await overlap('a: "cancer", kind: GENE, includeDescendants: true')).toMatchObject({
      sharedCount: 3,
      p: null,
      undefinedReason: expect.stringContaining('breast cancer'),
    });
  });
});
