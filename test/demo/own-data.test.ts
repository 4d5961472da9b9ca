import { sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { expectPagesToAgree, PAGING } from '../support/every-page.js';
import { names, useGraph } from '../support/graph.js';

const graph = useGraph();

describe('geneList', () => {
  const GENES = ['BRCA1', 'BRCA2', 'TP53', 'ERBB2', 'PTEN'];
  const ask = async (fields, genes = GENES) =>
    (await graph.query(`query ($genes: [ID!]!) { geneList(genes: $genes) { ${fields} } }`, { genes }))
      .geneList;
  const near = async (args, genes?, shared = 'first: 20') =>
    (
      await ask(
        `similarDiseases(${args}) { ${PAGING} nodes { disease { id } score rank sharedGenes(${shared}) { ${PAGING} nodes { name } } } }`,
        genes,
      )
    ).similarDiseases;
  const rnas = async (args, grounds = 'first: 2') =>
    (
      await ask(`predictions(${args}) { ${PAGING} nodes { candidate { id kind } rank score lift support { contribution }
        grounds(${grounds}) { ${PAGING} nodes { disease { id } link { subject { id } evidence { totalCount } } } } } }`)
    ).predictions;

  it.each(['GENE_PROFILE', 'INFORMATION_FLOW', 'INF_DIS_SIM'])(
    "gives a disease's own genes its %s",
    async (measure) => {
      const { disease } =
        await graph.query(`{ disease(id: "melanoma") { id genes(first: 1000) { nodes { name } }
        similarDiseases(measure: ${measure}, first: 1000) { nodes { b { id } score resnik } } } }`);
      const scores = new Map(
        (await near(`measure: ${measure}, first: 1000`, names(disease.genes))).nodes.map((row) => [
          row.disease.id,
          row.score,
        ]),
      );
      expect(disease.similarDiseases.nodes.length).toBeGreaterThan(10);
      for (const { b, score, resnik } of disease.similarDiseases.nodes) {
        // A list has no kinship in the ontology to add.
        if (measure === 'GENE_PROFILE' && resnik > 0) expect(scores.get(b.id)).toBeLessThan(score);
        else expect(scores.get(b.id)).toBeCloseTo(score, 3);
      }
    },
  );

  it('reports dropped genes, and ranks nothing for none', async () => {
    const { dropped, genes } = await ask('genes { name } dropped { input reason }', [
      'TP53',
      'tp53',
      'MALAT1',
    ]);
    expect([genes, dropped.map(({ reason }) => reason)]).toEqual([
      [{ name: 'TP53' }],
      ['DUPLICATE', 'UNMATCHED'],
    ]);
    const lists = await ask(
      'similarDiseases { totalCount } predictions(kind: MIRNA) { totalCount } drugCandidates { totalCount }',
      ['nonsense'],
    );
    expect(Object.values(lists)).toEqual(Array(3).fill({ totalCount: 0 }));
  });

  it('filters and pages its diseases, and keeps their ranks', async () => {
    const all = await near('first: 1000');
    expect(names(all.nodes[0].sharedGenes)).toContain('BRCA1');
    expect((await near(`filter: { among: ["${all.nodes[3].disease.id}"] }`)).nodes).toEqual([all.nodes[3]]);
    expect((await near(`minScore: ${all.nodes[0].score}`)).nodes).toEqual(
      all.nodes.filter(({ rank }) => rank === 1),
    );
    expect((await near('minGenes: 10')).totalCount).toBeLessThan(all.totalCount);
    await expectPagesToAgree((page) => near(`minScore: ${all.nodes[5].score}, ${page}`));
    await expectPagesToAgree(async (page) => (await near('first: 1', GENES, page)).nodes[0].sharedGenes);
  });

  it('explains, sorts, filters and pages its RNAs', async () => {
    const { nodes } = await rnas('kind: LNCRNA, first: 1000');
    const [top] = nodes;
    expect(sum(top.support, (part) => part.contribution)).toBeCloseTo(top.score, 9);
    expect(top.grounds.nodes[0].link).toEqual({
      subject: { id: top.candidate.id },
      evidence: { totalCount: expect.toBeOneOf([1, 2, 3]) },
    });
    expect((await rnas('kind: MIRNA')).nodes[0].candidate.kind).toBe('MIRNA');
    const byLift = nodes.toSorted((a, b) => b.lift - a.lift);
    expect(byLift).not.toEqual(nodes);
    expect((await rnas('kind: LNCRNA, sort: LIFT, first: 1000')).nodes).toEqual(byLift);
    expect((await rnas(`kind: LNCRNA, filter: { among: ["${nodes[4].candidate.id}"] }`)).nodes).toEqual([
      nodes[4],
    ]);
    expect((await rnas(`kind: LNCRNA, minLift: ${byLift[3].lift}`)).totalCount).toBeLessThan(nodes.length);
    await expectPagesToAgree((page) => rnas(`kind: LNCRNA, minLift: ${byLift[3].lift}, ${page}`));
    await expectPagesToAgree(async (page) => (await rnas('kind: LNCRNA, first: 1', page)).nodes[0].grounds);
  });
});

describe('similarity matrices', () => {
  it.each(['GENE_PROFILE', 'INF_DIS_SIM', 'WANG'])(
    'keep the order of a list, and agree with its pairs by %s',
    async (measure) => {
      const { matrix, pair } = await graph.query(`{
        matrix: diseaseSimilarityMatrix(ids: ["melanoma", "asthma", "breast cancer", "melanoma"], measure: ${measure}) { entities { name } values }
        pair: diseaseSimilarity(a: "melanoma", b: "breast cancer") { GENE_PROFILE: geneProfile INF_DIS_SIM: infDisSim WANG: wang } }`);
      expect(matrix.entities.map(({ name }) => name)).toEqual([
        'melanoma',
        'asthma',
        'breast cancer',
        'melanoma',
      ]);
      expect([matrix.values[0][2], matrix.values[2][0], matrix.values[0][3]]).toEqual([
        pair[measure],
        pair[measure],
        1,
      ]);
    },
  );

  it.each([
    ['LNCRNA', 'MEG3', 'HOTAIR'],
    ['MIRNA', 'hsa-mir-21', 'hsa-mir-155'],
  ])('agree with pairs of kind %s', async (kind, a, b) => {
    const { matrix, pair } =
      await graph.query(`{ matrix: rnaSimilarityMatrix(kind: ${kind}, ids: ["${a}", "${b}"]) { values }
        pair: rnaSimilarity(kind: ${kind}, a: "${a}", b: "${b}") { similarity } }`);
    expect(matrix.values).toEqual([
      [1, pair.similarity],
      [pair.similarity, 1],
    ]);
  });

  it('state their cap', async () => {
    const ids = Array(501).fill('melanoma');
    const failure = await graph.failure(
      'query ($ids: [ID!]!) { diseaseSimilarityMatrix(ids: $ids) { values } }',
      { ids },
    );
    expect(failure).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 500 });
  });
});
