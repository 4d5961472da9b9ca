import { describe, expect, it } from 'vitest';
import { METHODS } from '../../src/science/prediction/methods.js';
import { openGraph, useGraph } from '../support/graph.js';
import { describeWithShared, sharedTable } from '../support/shared.js';

const relative = (share) => (value) => share * Math.abs(value);
const flowTolerance = (value) => 1e-7 + 0.005 * value;

/** The rows that disagree, so that a failure shows them all. */
function disagreements(rows, answers, checks) {
  expect(rows.length).toBeGreaterThan(0);
  return rows.flatMap((row, at) =>
    Object.keys(checks).flatMap((column) => {
      const [field, tolerance] = checks[column];
      const [expected, actual] = [Number(row[column]), answers[at][field]];
      return actual !== null && Math.abs(actual - expected) <= tolerance(expected, row)
        ? []
        : { row, field, actual };
    }),
  );
}

describeWithShared('the reference values, through GraphQL', () => {
  const graph = useGraph();
  const ask = async (rows, operation) => {
    const answers = [];
    for (const row of rows) answers.push(Object.values(await graph.query(operation, row))[0]);
    return answers;
  };

  it('has the counts of the data', async () => {
    const { meta } = await graph.query(`{ meta { demo scoresStale
      counts { terms genes lncRnas miRnas byType { type links claims } } } }`);
    expect(meta).toMatchObject({ demo: false, scoresStale: false });
    expect(meta.counts).toMatchObject({ terms: 6920, lncRnas: 2529, miRnas: 472 });
    expect(meta.counts.byType.filter((count) => count.links > 0)).toEqual([
      { type: 'GENE_DISEASE', links: 100590, claims: 100590 },
      { type: 'LNCRNA_DISEASE', links: 5694, claims: 8805 },
      { type: 'MIRNA_DISEASE', links: 4777, claims: 7826 },
      { type: 'DRUG_DISEASE', links: 23691, claims: 23691 },
      { type: 'DRUG_GENE', links: 2909, claims: 2909 },
      { type: 'IS_A', links: 7124, claims: 0 },
      { type: 'GENE_GENE', links: 469561, claims: 0 },
    ]);
    const { data } = await (await graph.app.view()).space();
    expect(data.genes).toHaveLength(16618);
  });

  it('agrees on the cluster counts and scores and the walk of RNAs', async () => {
    const rows = sharedTable('expected/predictions.tsv');
    const answers = await ask(
      rows,
      `query ($kind: Kind!, $rna: ID!, $disease: ID!) {
      pair(kind: $kind, candidate: $rna, disease: $disease) { clusterCount clusterScore rwr
        bareCount: clusterCount(codingGenes: false) bareScore: clusterScore(codingGenes: false) } }`,
    );
    expect(
      disagreements(rows, answers, {
        cluster_count: ['clusterCount', () => 0],
        cluster_score: ['clusterScore', relative(1e-6)],
        cluster_count_no_coding: ['bareCount', () => 0],
        cluster_score_no_coding: ['bareScore', relative(1e-6)],
        rwr: ['rwr', relative(0.005)],
      }),
    ).toEqual([]);
  });

  it('agrees on the cluster counts and scores of coding genes', async () => {
    const rows = sharedTable('expected/gene-predictions.tsv');
    const answers = await ask(
      rows,
      `query ($gene: ID!, $disease: ID!) {
      pair(kind: GENE, candidate: $gene, disease: $disease) { clusterCount clusterScore } }`,
    );
    const checks = {
      cluster_count: ['clusterCount', () => 0],
      cluster_score: ['clusterScore', relative(1e-6)],
    };
    expect(disagreements(rows, answers, checks)).toEqual([]);
  });

  it('agrees on the disease similarities', async () => {
    const rows = sharedTable('expected/disease-similarity.tsv');
    const answers = await ask(
      rows,
      `query ($disease_a: ID!, $disease_b: ID!) {
      diseaseSimilarity(a: $disease_a, b: $disease_b) { informationFlow infDisSim resnik lin wang semFunSim } }`,
    );
    const scaled = (value, row) =>
      (flowTolerance(Number(row.information_flow)) * value) / (Number(row.information_flow) || 1);
    expect(
      disagreements(rows, answers, {
        information_flow: ['informationFlow', flowTolerance],
        infdissim: ['infDisSim', scaled],
        resnik: ['resnik', relative(1e-6)],
        lin: ['lin', relative(1e-6)],
        wang: ['wang', relative(1e-6)],
        semfunsim: ['semFunSim', relative(1e-6)],
      }),
    ).toEqual([]);
  });

  it('lists the nearest diseases with their flows', async () => {
    const rows = sharedTable('expected/nearest-diseases.tsv');
    const lists = new Map();
    for (const id of new Set(rows.map((row) => row.disease))) {
      const { disease } = await graph.query(
        `query ($id: ID!) { disease(id: $id) {
          similarDiseases(measure: INFORMATION_FLOW, first: 100) { nodes { b { id } informationFlow } } } }`,
        { id },
      );
      lists.set(id, disease.similarDiseases.nodes);
    }
    const answers = rows.map((row) => lists.get(row.disease).find(({ b }) => b.id === row.neighbour) ?? {});
    expect(disagreements(rows, answers, { information_flow: ['informationFlow', flowTolerance] })).toEqual(
      [],
    );
  });

  it('agrees on the RNA similarities, with z and p', async () => {
    const rows = sharedTable('expected/rna-similarity.tsv');
    const answers = await ask(
      rows,
      `query ($kind: Kind!, $rna_a: ID!, $rna_b: ID!) {
      rnaSimilarity(kind: $kind, a: $rna_a, b: $rna_b) { similarity z p } }`,
    );
    // A shift of 0.01 in z moves the tail by about that times |z| + 1.
    const tail = (p, row) => p * 0.01 * (Math.abs(row.z) + 1);
    const checks = { similarity: ['similarity', relative(0.005)], z: ['z', () => 0.01], p: ['p', tail] };
    expect(disagreements(rows, answers, checks)).toEqual([]);
  });

  it("reports melanoma's tie for first place", async () => {
    const { disease } = await graph.query(`{ disease(id: "melanoma") {
      predictions(kind: LNCRNA, method: CLUSTER, first: 128) { nodes { rank ties } } } }`);
    expect(disease.predictions.nodes.slice(0, 127)).toEqual(Array(127).fill({ rank: 1, ties: 127 }));
    expect(disease.predictions.nodes[127].rank).toBe(128);
  });

  describe.each(METHODS.map(({ name }) => name))('%s', (method) => {
    it.each(['LNCRNA', 'MIRNA'])('gives support that adds up to the score of each %s', async (kind) => {
      const { disease } = await graph.query(
        `query ($kind: Kind!, $method: Method) { disease(id: "DOID:9256") { predictions(kind: $kind, method: $method, first: 5) {
          nodes { score support(first: 20000) { nodes { contribution } } } } } }`,
        { kind, method },
      );
      expect(disease.predictions.nodes).toHaveLength(5);
      for (const { score, support } of disease.predictions.nodes) {
        expect(support.nodes.reduce((sum, part) => sum + part.contribution, 0) / score).toBeCloseTo(1, 6);
      }
    });
  });

  it.each([
    '{ disease(id: "melanoma") { similarDiseases(measure: INF_DIS_SIM) { totalCount nodes { b { id } rank ties score informationFlow infDisSim } } } }',
    '{ lncRna(id: "MEG3") { similarRnas { totalCount nodes { b { id } similarity z p } } } }',
    '{ disease(id: "breast cancer") { predictions(kind: MIRNA, method: RWR) { totalCount nodes { candidate { id } rank ties score } } } }',
  ])('answers from the cached relationships as from the snapshot: %s', async (operation) => {
    const cold = await openGraph();
    try {
      const cached = await cold.query(operation);
      const view = await cold.app.view();
      expect(Object.values(view.run.stages).filter((key) => cold.app.stages.holds(key))).toEqual([]);
      await Promise.all([view.rnaStage('LNCRNA'), view.rnaStage('MIRNA')]);
      const rounded = (data) =>
        JSON.stringify(data, (_, value) => (typeof value === 'number' ? value.toPrecision(7) : value));
      expect(rounded(cached)).toBe(rounded(await cold.query(operation)));
    } finally {
      await cold.app.close();
    }
  });
});
