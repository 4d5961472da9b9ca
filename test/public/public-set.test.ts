import { expect, it } from 'vitest';
import { useGraph } from '../support/graph.js';
import { describeWithShared } from '../support/shared.js';

describeWithShared('the public data set', () => {
  const graph = useGraph();

  it('is scored, has every type of link, and says where each source comes from', async () => {
    const { meta } = await graph.query(`{ meta { scoresStale counts { byType { type links } }
      sources { name homepage files { checksum } } } }`);
    expect(meta.scoresStale).toBe(false);
    expect(meta.counts.byType.filter((count) => count.links < 1000)).toEqual([]);
    expect(meta.sources.filter((source) => !source.homepage || !source.files[0].checksum)).toEqual([]);
  });

  it.each(['LNCRNA', 'MIRNA'])('shows, beside a ranking of %ss, that it beats popularity', async (kind) => {
    const { disease } =
      await graph.query(`{ disease(id: "melanoma") { predictions(kind: ${kind}) { evaluation {
      protocol stale accuracy { averagePrecision { value } } baseline { averagePrecision { value } } } } } }`);
    const { accuracy, baseline, ...rest } = disease.predictions.evaluation;
    expect(rest).toEqual({ protocol: 'HOLDOUT', stale: false });
    expect(accuracy.averagePrecision.value).toBeGreaterThan(baseline.averagePrecision.value);
  });

  it.each([
    [['MALAT1', 'Malat1', 'MALAT-1', 'NEAT2'], 'HGNC:29665'],
    [['ANRIL', 'CDKN2B-AS1'], 'HGNC:34341'],
  ])('holds %s as one lncRNA', async (names, id) => {
    const { resolve } = await graph.query(
      'query ($names: [String!]!) { resolve(kind: LNCRNA, names: $names) { match { id } } }',
      { names },
    );
    expect(resolve).toEqual(names.map(() => ({ match: { id } })));
  });

  it('walks the links between RNAs, genes, drugs and processes', async () => {
    const { miRna, gene } = await graph.query(`{
      miRna(id: "hsa-miR-21-5p") {
        targets(first: 1) { nodes { name } }
        lncRnas(filter: { among: ["XIST"] }) { totalCount }
        drugs(filter: { among: ["cisplatin"] }) { edges { effects } }
      }
      gene(id: "PTEN") { processes(first: 500) { nodes { name genes(filter: { among: ["PTEN"] }) { totalCount } } } }
    }`);
    expect(miRna.targets.nodes).toEqual([{ name: 'PTEN' }]);
    expect(miRna.lncRnas.totalCount).toBe(1);
    expect(miRna.drugs.edges[0].effects).toContain('RESISTANT');
    expect(gene.processes.nodes).toContainEqual({
      name: 'protein dephosphorylation',
      genes: { totalCount: 1 },
    });
  });
});
