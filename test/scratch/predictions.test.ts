import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cluster } from '../../src/science/prediction/cluster.js';
import { METHODS, train } from '../../src/science/prediction/methods.js';
import { score } from '../../src/services/score/score.js';
import { useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph();
const load = async (files = SMALL_GRAPH as Record<string, string>, options = {}) => {
  await graph.importText(files, options);
  await score(graph.app);
};
const predictions = async (args, fields, id = 'melanoma') =>
  (await graph.query(`{ disease(id: "${id}") { predictions(kind: LNCRNA, ${args}) { ${fields} } } }`)).disease
    .predictions;
const ranking = async (args) =>
  (await predictions(args, 'nodes { candidate { name } rank ties }')).nodes.map(
    ({ candidate, rank, ties }) => `${candidate.name} ${rank}/${ties}`,
  );

describe('predictions', () => {
  it('explain a cluster count by its paths', async () => {
    await load();
    const { nodes } = await predictions(
      'method: CLUSTER, filter: { among: ["LNCB"] }',
      `nodes { score clusterCount
      support { nodes { via name contribution pmids paths { nodes { shared { name } evidence { totalCount } } } } } }`,
    );
    // Melanoma has 4 links and LNCB 2, so a path weighs 1/4 + 1/2.
    expect(nodes).toEqual([
      {
        score: 2.25,
        clusterCount: 3,
        support: {
          nodes: [
            {
              via: 'DISEASE',
              name: 'breast cancer',
              contribution: 1.5,
              pmids: [30000001],
              paths: {
                nodes: [
                  { shared: { name: 'TP53' }, evidence: { totalCount: 3 } },
                  { shared: { name: 'LNCA' }, evidence: { totalCount: 4 } },
                ],
              },
            },
            {
              via: 'DISEASE',
              name: 'stomach cancer',
              contribution: 0.75,
              pmids: [26000001],
              paths: { nodes: [{ shared: { name: 'TP53' }, evidence: { totalCount: 3 } }] },
            },
          ],
        },
      },
    ]);
  });

  it('rank what is new, and keep ranks under filters', async () => {
    await load();
    expect(await ranking('method: CLUSTER')).toEqual(['LNCD 1/1', 'LNCB 2/1', 'LNCF 3/1', 'LNCE 4/1']);
    expect(await ranking('method: CLUSTER, minScore: 0.1, filter: { among: ["LNCE", "LNCF"] }')).toEqual([
      'LNCF 3/1',
    ]);
    expect(await ranking('method: CLUSTER, codingGenes: false')).toEqual([
      'LNCD 1/1',
      'LNCB 2/1',
      'LNCE 3/2',
      'LNCF 3/2',
    ]);
    expect(
      await predictions(
        'method: CLUSTER, filter: { among: ["LNCA", "LNCC", "LNCF"] }',
        'rankedCount unranked { entity { name } reason } nodes { knownForParents { name } }',
      ),
    ).toEqual({
      rankedCount: 4,
      unranked: [
        { entity: { name: 'LNCA' }, reason: 'KNOWN' },
        { entity: { name: 'LNCC' }, reason: 'KNOWN_FOR_SUBTYPE' },
      ],
      nodes: [{ knownForParents: [{ name: 'cancer' }] }],
    });
    expect(
      await predictions(
        'includeKnownForSubtype: true, filter: { among: ["LNCC"] }',
        'nodes { knownForSubtypes { name } }',
      ),
    ).toEqual({ nodes: [{ knownForSubtypes: [{ name: 'skin melanoma' }] }] });
    expect(await predictions('method: RWR', 'totalCount note', 'DOID:9352')).toEqual({
      totalCount: 0,
      note: expect.stringContaining('too few known links'),
    });
  });

  it('walk from weighted seeds', async () => {
    await load();
    const shares = async (weight) => {
      const { nodes } = await predictions(
        `seeds: [{ rna: "LNCB", weight: ${weight} }, { rna: "LNCE" }], filter: { among: ["LNCD"] }`,
        'nodes { method support { nodes { name contribution } } }',
      );
      expect(nodes[0].method).toBe('RWR');
      return Object.fromEntries(nodes[0].support.nodes.map(({ name, contribution }) => [name, contribution]));
    };
    const [even, tilted] = [await shares(1), await shares(3)];
    expect(tilted.LNCB / tilted.LNCE / (even.LNCB / even.LNCE)).toBeCloseTo(3, 4);
  });

  it('assume what-if links as an import would add them', async () => {
    await load();
    const fields = 'nodes { candidate { name } rank ties score }';
    const whatIf =
      'whatIf: [{ rna: "LNCD", disease: "melanoma" }, { rna: "LNCE", disease: "type 2 diabetes mellitus" }]';
    const all = (args) =>
      Promise.all(METHODS.map(({ name }) => predictions(`method: ${name} ${args}`, fields)));
    const [before, assumed] = [await all(''), await all(whatIf)];
    const { nodes } = await predictions(
      `method: CLUSTER, first: 1, ${whatIf}`,
      'nodes { rank baseline { rank } by(method: POPULARITY) { method } }',
    );
    expect(nodes).toEqual([{ rank: 1, baseline: { rank: 2 }, by: { method: 'POPULARITY' } }]);
    expect(await all('')).toEqual(before);
    await load({ 'new.tsv': 'lncrna|disease\nLNCD|melanoma\nLNCE|DOID:9352\n' });
    expect(assumed).toEqual(await all(''));
    expect(assumed).not.toEqual(before);
  });

  it('count in Cypher, from either end, as in memory', async () => {
    const links = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(4)), {
      minLength: 4,
      maxLength: 16,
      selector: String,
    });
    const table = (kind, prefix, pairs) =>
      `${kind}|disease\n${pairs.map(([gene, disease]) => `${prefix}${gene}|illness ${disease}\n`).join('')}`;
    await fc.assert(
      fc.asyncProperty(links, links, fc.boolean(), async (rnas, genes, codingGenes) => {
        await load(
          { 'rnas.tsv': table('lncrna', 'LNC', rnas), 'genes.tsv': table('gene', 'GEN', genes) },
          { replace: true },
        );
        const training = (await (await graph.app.view()).rnaStage('LNCRNA')).training(codingGenes);
        const model = train(cluster, training);
        const list = `(method: CLUSTER, codingGenes: ${codingGenes}`;
        const rows = 'nodes { candidate { id } disease { id } score }';
        const data = await graph.query(
          `{ diseases { nodes { ranked: predictions${list}, kind: LNCRNA) { ${rows} } } } lncRnas { nodes { ranked: predictedDiseases${list}) { ${rows} } } } }`,
        );
        const positive = (connection) =>
          connection.nodes.flatMap(({ ranked }) => ranked.nodes).filter((row) => row.score > 0);
        expect(positive(data.lncRnas)).toHaveLength(positive(data.diseases).length);
        for (const { candidate, disease, score } of [...positive(data.diseases), ...positive(data.lncRnas)]) {
          expect(score).toBeCloseTo(model.scoreDisease(disease.id)[training.rnas.indexOf(candidate.id)], 10);
        }
        // A linked pair, whose own link is left out.
        const [candidate, disease] = [`lncrna:LNC${rnas[0][0]}`, `disease:illness-${rnas[0][1]}`];
        const { pair } = await graph.query(
          `{ pair(kind: LNCRNA, candidate: "${candidate}", disease: "${disease}") { clusterScore(codingGenes: ${codingGenes}) } }`,
        );
        expect(pair.clusterScore).toBeCloseTo(
          model.scoreDisease(disease)[training.rnas.indexOf(candidate)],
          10,
        );
      }),
      { seed: 7, numRuns: 10, endOnFailure: true },
    );
  });
});

describe('similarities', () => {
  it('are filtered, explained, and null with a reason where they are undefined', async () => {
    await load();
    const similar = async (args) =>
      (
        await graph.query(`{ disease(id: "melanoma") { similarDiseases(${args}) { nodes { b { name } } } } }`)
      ).disease.similarDiseases.nodes
        .map(({ b }) => b.name)
        .sort();
    expect(await similar('measure: INF_DIS_SIM, excludeLineage: true')).toEqual([
      'asthma',
      'breast cancer',
      'stomach cancer',
    ]);
    expect(await similar('measure: INFORMATION_FLOW, excludeLineage: true')).toContain('odd syndrome');
    expect(await similar('minGenes: 2')).toEqual(['breast cancer', 'stomach cancer']);
    expect(await similar('maxWang: 0.4')).toEqual(['asthma']);
    expect(await similar('measure: WANG, minScore: 0.8')).toEqual(['skin melanoma']);

    const { known, local, rnaSimilarity, lncRna } = await graph.query(`{
      known: diseaseSimilarity(a: "melanoma", b: "breast cancer") { informationFlow genes { nodes { gene { name } contribution inA inB } } }
      local: diseaseSimilarity(a: "melanoma", b: "odd syndrome") { infDisSim undefinedReason flowReason: undefinedReason(measure: INFORMATION_FLOW) }
      rnaSimilarity(kind: LNCRNA, a: "LNCA", b: "LNCB") { similarity diseasePairs { nodes { contribution } } }
      lncRna(id: "LNCD") { often: similarRnas(minDiseases: 2) { totalCount } near: similarRnas(minSimilarity: 0.5) { totalCount } } }`);
    const sum = ({ nodes }) => nodes.reduce((total, { contribution }) => total + contribution, 0);
    expect(known.genes.nodes[0]).toMatchObject({ gene: { name: 'TP53' }, inA: true, inB: true });
    expect(sum(known.genes)).toBeCloseTo(known.informationFlow, 9);
    expect(local).toEqual({
      infDisSim: null,
      undefinedReason: 'odd syndrome is not a Disease Ontology term.',
      flowReason: null,
    });
    expect(sum(rnaSimilarity.diseasePairs)).toBeCloseTo(rnaSimilarity.similarity, 9);
    expect(lncRna).toEqual({ often: { totalCount: 4 }, near: { totalCount: 3 } });
  });
});
