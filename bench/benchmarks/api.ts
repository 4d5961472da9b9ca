import { isDeepStrictEqual } from 'node:util';
import { median } from 'd3-array';
import { packageFile } from '../../src/domain/package-file.js';
import { score } from '../../src/services/score/score.js';
import { startNode } from '../../test/support/run-cli.js';
import type { Benchmark, Measurement } from '../harness/benchmark.js';
import { hammer, post, UNLIMITED } from '../harness/hammer.js';
import { importPaths, paperFiles, withNeo4j } from '../harness/loaded-graph.js';
import type { Bench } from '../harness/loaded-graph.js';
import { OPERATIONS } from './api-operations.js';

const SIDES = ['ours', 'peer'] as const;
const LOAD = { clients: 16, seconds: 4 };

/** Three pages over HTTP, against @neo4j/graphql on the same Neo4j and graph. */
export const api: Benchmark = ({ data, runs }) =>
  withNeo4j(async (bench) => {
    await importPaths(bench.app, paperFiles(data));
    await score(bench.app);
    await linkClaimsForPeer(bench);
    const options = { connection: bench.connection, env: { NODE_ENV: 'production', ...UNLIMITED } };
    const servers = [
      startNode([packageFile('bin/nosograph.js'), 'serve', '--port', '0'], options),
      startNode([packageFile('bench/peers/neo4j-graphql.js')], options),
    ];
    try {
      const [ours, peer] = await Promise.all(
        servers.map(async (server) => (await server.printed(/ready at (\S+)\//))[1]),
      );
      const results: Measurement[] = [];
      for (const name of Object.keys(OPERATIONS))
        results.push(...(await measure(bench, name, { ours, peer }, runs)));
      return results;
    } finally {
      for (const { child } of servers) child.kill();
      await Promise.all(servers.map(({ done }) => done));
    }
  });

async function measure(
  { app }: Bench,
  name: string,
  addresses: { ours: string; peer: string },
  runs: number,
): Promise<Measurement[]> {
  const operation = OPERATIONS[name];
  const ids = [...(await (await app.graph()).links(operation.needs)).by.object.keys()].sort();
  // Whole lists, since the two sort names by different rules of case.
  const checked = ids.filter((_, at) => at % Math.ceil(ids.length / 40) === 0);
  for (const id of checked) {
    const facts = SIDES.map(async (side) =>
      operation.facts[side](await post(addresses[side], operation[side], { id, first: 5000 })),
    );
    if (!isDeepStrictEqual(await facts[0], await facts[1]))
      throw new Error(`api-${name}: the answers for ${id} disagree.`);
  }
  const figures = {
    ours: [] as { rate: number; p95: number }[],
    peer: [] as { rate: number; p95: number }[],
  };
  // The first two rounds warm up Neo4j's and Node's compilers.
  for (let run = -2; run < runs; run++) {
    for (const side of SIDES) {
      const figure = await hammer(addresses[side], LOAD, (at) => ({
        query: operation[side],
        variables: { id: ids[(at * 7919) % ids.length] },
      }));
      if (run >= 0) figures[side].push(figure);
    }
  }
  const medians = (key: 'rate' | 'p95') => ({
    ours: median(figures.ours, (one) => one[key])!,
    peer: median(figures.peer, (one) => one[key])!,
  });
  const agreement = `the same answers for ${checked.length} of the ${ids.length} diseases asked for`;
  return [
    { name: `api-${name}`, ...medians('rate'), unit: 'requests/s', agreement },
    { name: `api-${name}-p95`, ...medians('p95'), unit: 'ms', agreement },
  ];
}

/** The peer reaches only what relationships join, so it gets a node for each link, joined to its claims. */
async function linkClaimsForPeer({ app, cypher }: Bench): Promise<void> {
  const graph = await app.graph();
  const links = (await graph.links('LNCRNA_DISEASE')).all().map(({ subject, object, citations }) => ({
    subject,
    name: graph.entity(object).name,
    claims: citations.map(({ claim }) => claim),
  }));
  await cypher(
    `UNWIND $links AS link MATCH (rna:NosographEntity {id: link.subject})
    CREATE (rna)-[:PEER_LINK]->(node:PeerLink {name: link.name, key: toLower(link.name)})
    WITH node, link UNWIND link.claims AS id MATCH (claim:NosographClaim {id: id}) CREATE (node)-[:PEER_CLAIM]->(claim)`,
    { links },
  );
}
