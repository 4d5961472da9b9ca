import { predict } from '../../src/services/predict/predict.js';
import type { Benchmark, Measurement } from '../harness/benchmark.js';
import { inTurn, secondsOf } from '../harness/in-turn.js';
import { importPaths, paperFiles, withNeo4j } from '../harness/loaded-graph.js';
import type { Bench } from '../harness/loaded-graph.js';

const TOP = 50;

// It is spared our test of each link's version.
const THREE_HOPS = `
  MATCH (disease:NosographEntity {id: $id})<-[:GENE_DISEASE|LNCRNA_DISEASE]-()-[:GENE_DISEASE|LNCRNA_DISEASE]->()<-[:LNCRNA_DISEASE]-(rna)
  WITH disease, rna, count(*) AS paths
  WHERE NOT EXISTS { (rna)-[:LNCRNA_DISEASE]->(disease) }
  RETURN rna.id AS id,
    paths * (1.0 / COUNT { (rna)-[:LNCRNA_DISEASE]->() } + 1.0 / COUNT { (disease)<-[:GENE_DISEASE|LNCRNA_DISEASE]-() }) AS score
  ORDER BY score DESC LIMIT ${TOP}`;

/** A disease's top lncRNAs by cluster score, against the pattern that lists every path. */
export const clusterHubs: Benchmark = ({ data, runs }) =>
  withNeo4j(async (bench) => {
    await importPaths(bench.app, paperFiles(data));
    const graph = await bench.app.graph();
    const tables = [await graph.links('GENE_DISEASE'), await graph.links('LNCRNA_DISEASE')];
    const degree = (id: string) => tables.reduce((sum, table) => sum + table.of('object', id).length, 0);
    const diseases = [...new Set(tables.flatMap((table) => [...table.by.object.keys()]))].sort();
    diseases.sort((a, b) => degree(b) - degree(a));
    const hubs = Math.ceil(diseases.length / 100);
    // Each list is longer than the 16 diseases whose counts a server keeps, so every answer is counted anew.
    const others = diseases.slice(hubs).filter((_, at) => at % 20 === 10);
    // The hubs are too few to warm up Neo4j's handling of a statement, so they come last.
    return [
      await measure(bench, 'cluster-smallest', diseases.slice(-200), runs),
      await measure(bench, 'cluster-others', others, runs),
      await measure(bench, 'cluster-hubs', diseases.slice(0, hubs), runs),
    ].reverse();
  });

async function measure(
  { app, cypher }: Bench,
  name: string,
  ids: string[],
  runs: number,
): Promise<Measurement> {
  const answers = { ours: [] as number[][], peer: [] as number[][] };
  const side =
    (whose: keyof typeof answers, top: (id: string) => Promise<{ score: number }[]>) => async () => {
      const seconds = await secondsOf(async () => {
        for (const [at, id] of ids.entries())
          answers[whose][at] = (await top(id)).map(({ score }) => score).filter(Boolean);
      });
      return (1000 * seconds) / ids.length;
    };
  const options = { kind: 'LNCRNA', method: 'CLUSTER', includeKnownForSubtype: true } as const;
  const medians = await inTurn(
    runs,
    side('ours', async (id) => {
      const view = await app.view();
      return (await predict(view, { of: 'disease', entity: view.graph.entity(id) }, options, TOP)).rows;
    }),
    side('peer', (id) => cypher(THREE_HOPS, { id })),
  );
  const rounded = (lists: number[][]) =>
    JSON.stringify(lists.map((scores) => scores.map((score) => score.toPrecision(9))));
  if (rounded(answers.ours) !== rounded(answers.peer)) throw new Error(`${name}: the scores disagree.`);
  return { name, ...medians, unit: 'ms', agreement: `the same top ${TOP} scores for ${ids.length} diseases` };
}
