import { sum } from 'd3-array';
import { expect, it } from 'vitest';
import { EXAMPLES } from '../support/examples.js';
import { names, useGraph } from '../support/graph.js';
import { describeWithShared } from '../support/shared.js';

describeWithShared('the fifteen questions', () => {
  const graph = useGraph();
  const ask = (number, variables?) => graph.query(EXAMPLES[number - 1].text, variables);
  const known = async (disease, field, args = '') =>
    names(
      (
        await graph.query(
          `{ disease(id: "${disease}") { list: ${field}(first: 20000, ${args}) { nodes { name } } } }`,
        )
      ).disease.list,
    );
  const candidates = (list) => list.nodes.map(({ candidate }) => candidate.name);
  const falling = (values) => values.toSorted((a, b) => b - a);

  it('1: new lncRNAs for colorectal cancer, with their papers', async () => {
    const { predictions } = (await ask(1)).disease;
    const old = await known('colorectal cancer', 'lncRnas', 'includeDescendants: true');
    expect(old).toContain('CCAT1');
    expect(candidates(predictions).filter((name) => !old.includes(name))).toHaveLength(10);
    expect(predictions.nodes.flatMap(({ grounds }) => names(grounds))).toContain('stomach cancer');
    for (const { grounds } of predictions.nodes) expect(grounds.nodes[0].pmids.length).toBeGreaterThan(0);
  });

  it('2: 200 lncRNAs against 9,000', async () => {
    const example = (await ask(2)).enrichment;
    expect(example.nodes.slice(0, 3).map(({ disease }) => disease.name)).toContain(
      'cardiovascular system disease',
    );
    const all = names(
      (await graph.query('{ lncRnas(first: 7000, sort: LINKS) { nodes { name } } }')).lncRnas,
    );
    const planted = (await known('prostate cancer', 'lncRnas'))
      .filter((name) => all.includes(name))
      .slice(0, 60);
    const hits = [...planted, ...all.filter((_, at) => at % 50 === 49).slice(0, 139), 'no-such-rna'];
    const detected = [...all, ...Array.from({ length: 2000 }, (_, at) => `novel-${at}`)];
    const { nodes, dropped, listSize } = (await ask(2, { hits, detected })).enrichment;
    expect(nodes.slice(0, 3).map(({ disease }) => disease.name)).toContain('prostate cancer');
    expect(nodes[0].fdr).toBeLessThan(1e-20);
    expect(dropped).toContainEqual({ input: 'no-such-rna', reason: 'UNMATCHED' });
    expect(listSize + dropped.length).toBe(200);
  });

  it('3: five of a shortlist, with their global ranks', async () => {
    const { nodes, unranked } = (await ask(3)).disease.predictions;
    const all = await graph.query(
      '{ disease(id: "melanoma") { predictions(kind: LNCRNA, first: 8000) { nodes { rank ties score candidate { id name } } } } }',
    );
    expect(nodes).toHaveLength(5);
    expect(all.disease.predictions.nodes).toEqual(expect.arrayContaining(nodes));
    expect(nodes[4].rank).toBeGreaterThan(5);
    expect(unranked).toContainEqual({ entity: { name: 'HOTAIR' }, reason: 'KNOWN' });
  });

  it('4: candidates above their fame', async () => {
    const { nodes } = (await ask(4)).disease.predictions;
    const lifts = nodes.map(({ lift }) => lift);
    expect(lifts).toEqual(falling(lifts));
    expect(lifts[9]).toBeGreaterThan(1);
    expect(nodes.some(({ rank }) => rank > 20)).toBe(true);
    for (const { score, support } of nodes)
      expect(sum(support.nodes, (part) => part.contribution)).toBeCloseTo(score, 9);
  });

  it("5: distant relatives of Crohn's disease", async () => {
    const { nodes } = (await ask(5)).disease.similarDiseases;
    const spondylitis = nodes.find(({ b }) => b.name === 'ankylosing spondylitis');
    expect(spondylitis.genes.nodes).toContainEqual(
      expect.objectContaining({ gene: { name: 'IL23R' }, inA: true, inB: true }),
    );
    expect(nodes.every(({ wang }) => wang <= 0.2)).toBe(true);
  });

  it('6: what is near twelve genes of the heartbeat', async () => {
    const { dropped, similarDiseases, lncRnas, miRnas, drugCandidates } = (await ask(6)).geneList;
    expect(dropped).toEqual([]);
    expect(
      similarDiseases.nodes.find(({ disease }) => disease.name === 'long QT syndrome').sharedGenes.nodes,
    ).toHaveLength(12);
    for (const { nodes } of [lncRnas, miRnas])
      expect(JSON.stringify(nodes.map(({ grounds }) => grounds))).toMatch(/heart|atrial/);
    expect(
      drugCandidates.nodes.flatMap(({ support }) => support.nodes.map(({ through }) => through.name)),
    ).toContain('SCN5A');
  });

  it('7: HOTAIR in breast cancer', async () => {
    const { direct, withSubtypes } = (await ask(7)).pair;
    expect(new Set(direct.nodes.map(({ object }) => object.name))).toEqual(new Set(['breast cancer']));
    expect(new Set(direct.nodes.map(({ source }) => source))).toEqual(
      new Set(['Lnc2Cancer', 'LncRNADisease']),
    );
    expect(direct.nodes).toContainEqual(expect.objectContaining({ pmid: 20393566, year: 2010 }));
    expect(withSubtypes.nodes.map(({ object }) => object.name)).toContain(
      'triple-receptor negative breast cancer',
    );
  });

  it('8: miR-21 outside cancer', async () => {
    const [{ status, match }] = (await ask(8)).resolve;
    const { terms } = await graph.query(
      '{ terms(first: 20000, filter: { within: ["cancer"] }) { nodes { id } } }',
    );
    const cancers = new Set(terms.nodes.map(({ id }) => id));
    expect([status, match.name]).toEqual(['MATCHED', 'hsa-mir-21']);
    expect(
      match.predictedDiseases.nodes.filter(
        ({ disease: { id } }) => id.startsWith('DOID:') && !cancers.has(id),
      ),
    ).toHaveLength(10);
  });

  it("9: diabetes and Alzheimer's disease share no more miRNAs than fame explains", async () => {
    const { sharedCount, p, shared } = (await ask(9)).diseaseOverlap;
    const [a, b] = [
      await known('type 2 diabetes mellitus', 'miRnas'),
      await known("Alzheimer's disease", 'miRnas'),
    ];
    expect(sharedCount).toBe(a.filter((name) => b.includes(name)).length);
    expect(shared.nodes[0].entity.name).toBe('hsa-mir-146a');
    expect(p).toBeGreaterThan(0.05);
    expect((await ask(9, { a: "Crohn's disease", b: 'ulcerative colitis' })).diseaseOverlap.p).toBeLessThan(
      0.05,
    );
  });

  it('10: drugs for idiopathic pulmonary fibrosis, of which pirfenidone is not new', async () => {
    const { nearestDiseases, nodes } = (await ask(10)).disease.drugCandidates;
    const nearest = nearestDiseases.map(({ disease }) => disease.name);
    expect(nearest).toHaveLength(10);
    expect(nearest).toContain('chronic obstructive pulmonary disease');
    for (const { uses } of nodes) expect(nearest).toContain(uses.nodes[0].through.name);
    const genes = await known('idiopathic pulmonary fibrosis', 'genes');
    const { disease } =
      await graph.query(`{ disease(id: "idiopathic pulmonary fibrosis") { drugCandidates(nearest: 200, first: 20000) {
      nodes { drug { name } support(route: TARGET) { nodes { through { name } } } } } } }`);
    const targets = disease.drugCandidates.nodes.flatMap(({ support }) =>
      support.nodes.map(({ through }) => through.name),
    );
    expect(targets.length).toBeGreaterThan(0);
    expect(genes).toEqual(expect.arrayContaining(targets));
    expect(await known('idiopathic pulmonary fibrosis', 'drugs')).toContain('pirfenidone');
    expect(disease.drugCandidates.nodes.map(({ drug }) => drug.name).join()).not.toMatch(
      /pirfenidone|nintedanib/i,
    );
  });

  it('11: lncRNAs like MEG3', async () => {
    const { nodes } = (await ask(11)).lncRna.similarRnas;
    expect(nodes.map(({ b }) => b.name)).toContain('GAS5');
    const [{ diseaseOfA, diseaseOfB, contribution }] = nodes[0].diseasePairs.nodes;
    expect(await known(diseaseOfA.name, 'lncRnas')).toContain('MEG3');
    expect(await known(diseaseOfB.name, 'lncRnas')).toContain(nodes[0].b.name);
    expect(contribution).toBeLessThan(nodes[0].similarity);
  });

  it('12: paths from PVT1 to stomach cancer', async () => {
    const { nodes, subgraph, truncated } = (await ask(12)).paths;
    expect(nodes[0].entities).toEqual([{ name: 'PVT1' }, { name: 'stomach cancer' }]);
    expect(nodes[1].entities[1].name).toMatch(/^hsa-mir-/);
    expect(nodes.flatMap(({ entities }) => entities)).not.toContainEqual({ name: 'cancer' });
    expect(new Set(subgraph.edges.flatMap(({ subject, object }) => [subject.id, object.id]))).toEqual(
      new Set(subgraph.nodes.map(({ entity }) => entity.id)),
    );
    expect(truncated).toBe(true);
  });

  it('13: ovarian cancer across methods', async () => {
    const { nodes } = (await ask(13)).disease.predictions;
    const walk = await graph.query(
      '{ disease(id: "ovarian cancer") { predictions(kind: LNCRNA, method: RWR) { nodes { candidate { name } } } } }',
    );
    const steady = nodes.filter((row) => row.walk.rank <= 20).map(({ candidate }) => candidate.name);
    expect(steady.length).toBeGreaterThan(3);
    expect(steady).toEqual(
      candidates({ nodes }).filter((name) => candidates(walk.disease.predictions).includes(name)),
    );
  });

  it('14: three links for one request', async () => {
    const before = await ask(14, { links: [] });
    const { predictions } = (await ask(14)).disease;
    expect(candidates(before.disease.predictions)).toContain('HOTAIR');
    expect(candidates(predictions)).not.toContain('HOTAIR');
    expect(predictions.nodes.every(({ score, baseline }) => score !== baseline.score)).toBe(true);
    expect(await ask(14, { links: [] })).toEqual(before);
  });

  it('15: a matrix of 40 diseases, and what it rests on', async () => {
    const { diseaseSimilarityMatrix, meta } = await ask(15);
    const [own, colitis, ...others] = diseaseSimilarityMatrix.values[0];
    expect([own, colitis > 100 * Math.max(...others)]).toEqual([1, true]);
    expect(meta.scoreRun).toMatchObject({ damping: 0.85, network: 'Menche interactome' });
    expect(meta.sources).toContainEqual({
      name: 'Disease Ontology',
      version: '2024-01-31',
      terms: 'CC0 1.0',
    });
    const diseases = (
      await graph.query('{ terms(first: 40, sort: LINKS) { nodes { id } } }')
    ).terms.nodes.map(({ id }) => id);
    const { entities, values } = (await ask(15, { diseases })).diseaseSimilarityMatrix;
    expect(entities.map(({ id }) => id)).toEqual(diseases);
    expect(values.flat().filter((value) => value > 0)).toHaveLength(1600);
  });
});
