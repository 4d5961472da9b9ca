import type { Benchmark, Measurement } from '../harness/benchmark.js';
import { inTurn, secondsOf } from '../harness/in-turn.js';
import { importPaths, paperFiles, withNeo4j } from '../harness/loaded-graph.js';
import type { Bench } from '../harness/loaded-graph.js';
import { loadCsvPeer } from '../peers/load-csv.js';

/** The papers' data into an empty graph. We pack the gene network, so it is also measured without that. */
export const importBenchmark: Benchmark = async ({ data, runs }) => {
  const paths = paperFiles(data);
  const withoutNetwork = paths.filter((path) => !path.includes('gene-gene'));
  return [
    await withNeo4j((bench) => measure(bench, 'import', paths, Math.min(runs, 3))),
    await withNeo4j((bench) => measure(bench, 'import-without-network', withoutNetwork, Math.min(runs, 3))),
  ];
};

async function measure(bench: Bench, name: string, paths: string[], runs: number): Promise<Measurement> {
  const { app, cypher } = bench;
  const peer = await loadCsvPeer(bench, paths);
  const stored: string[] = [];
  const side = (load: () => Promise<void>, count: () => Promise<number[]>) => async () => {
    await cypher('MATCH ()-[link]->() CALL (link) { DELETE link } IN TRANSACTIONS OF 20000 ROWS');
    await cypher('MATCH (node) CALL (node) { DELETE node } IN TRANSACTIONS OF 20000 ROWS');
    const seconds = await secondsOf(load);
    const [claims, links] = await count();
    stored.push(`${claims} claims and ${links} links`);
    return seconds;
  };
  const sum = (counts: object) => Object.values(counts).reduce((total, count) => total + count, 0);
  const medians = await inTurn(
    runs,
    side(
      () => importPaths(app, paths),
      async () => {
        const { claims, links } = (await app.graph()).manifest.counts;
        return [sum(claims), sum(links)];
      },
    ),
    side(peer.load, async () =>
      Object.values((await cypher('RETURN COUNT { (:PeerClaim) }, COUNT { ()-->() }'))[0]),
    ),
  ).finally(peer.close);
  if (new Set(stored).size > 1)
    throw new Error(`${name}: the graphs differ: ${stored.slice(0, 2).join(' against ')}.`);
  return { name, ...medians, unit: 's', agreement: `both store ${stored[0]}` };
}
