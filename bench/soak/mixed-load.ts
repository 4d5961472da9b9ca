import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { quantile } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Graph } from '../../src/services/graph/graph.js';
import { remember } from '../../src/services/remember.js';
import { ADD_CLAIM, type Client } from '../../test/support/http-client.js';
import { OPERATIONS } from '../benchmarks/api-operations.js';
import type { Bench } from '../harness/loaded-graph.js';

const ofDisease = (fields: string) => `query ($id: ID!) { disease(id: $id) { ${fields} } }`;
const READS = {
  ...Object.fromEntries(Object.entries(OPERATIONS).map(([name, { ours }]) => [name, ours])),
  ranking: ofDisease('predictions(kind: LNCRNA) { nodes { rank score lift candidate { name } } }'),
  cluster: ofDisease(
    'predictions(kind: LNCRNA, method: CLUSTER) { nodes { rank score candidate { name } } }',
  ),
  similar: ofDisease('similarDiseases { nodes { score b { name } } }'),
  search: 'query ($id: String!) { search(text: $id) { nodes { text } } }',
};
const READ_BACK = `query ($rna: ID!, $disease: ID!) {
  pair(kind: LNCRNA, candidate: $rna, disease: $disease) { evidence(first: 1000) { nodes { id } } } }`;
const META = '{ meta { dataVersion scoresStale scoreRun { number } } }';

/** One client rescores, one in eight writes, and the others read. None waits between its requests but the first. */
export class MixedLoad {
  private readonly random = randomLcg(0.42);
  private readonly times = new Map<string, number[]>();
  private readonly errors = new Map<string, number>();
  /** The claims that were acknowledged and not retracted. */
  private readonly claims = new Set<string>();
  private lastPmid = 0;

  constructor(
    private readonly server: Client,
    private readonly graph: Graph,
  ) {}

  async run(clients: number, seconds: number): Promise<void> {
    const { by } = await this.graph.links('LNCRNA_DISEASE');
    const [rnas, diseases] = [[...by.subject.keys()], [...by.object.keys()]];
    const pick = <T>(items: T[]) => items[Math.floor(this.random() * items.length)];
    const act = async (at: number) => {
      if (at === 0)
        return this.ask('rescore', 'mutation { rescore { dataVersion } }').then(() => sleep(5000));
      if (at % 8 === 1) return this.write(pick(rnas), pick(diseases));
      return this.ask(...pick(Object.entries(READS)), { id: pick(diseases) });
    };
    const end = Date.now() + seconds * 1000;
    const keepActing = async (_, at: number) => {
      while (Date.now() < end) {
        await act(at).catch(({ message }) => this.errors.set(message, (this.errors.get(message) ?? 0) + 1));
      }
    };
    await Promise.all(Array.from({ length: clients }, keepActing));
    for (const [name, times] of this.times) {
      const [middle, high] = [0.5, 0.95].map((share) => Math.round(quantile(times, share)!));
      console.log(`${name}: ${times.length} requests; median ${middle} ms, 95% within ${high} ms`);
    }
  }

  /** What went wrong, if anything did. */
  async check({ cypher }: Bench): Promise<string[]> {
    const problems = [...this.errors].slice(0, 10).map(([message, count]) => `${count} times: ${message}`);
    let { meta } = await this.server.query(META);
    console.log(`${meta.dataVersion} versions and ${meta.scoreRun.number} score runs`);
    if (meta.scoreRun.number < 3) problems.push('The writes starved the scores.');
    for (let waited = 0; meta.scoresStale && waited < 120; waited++, await sleep(1000))
      ({ meta } = await this.server.query(META));
    if (meta.scoresStale) problems.push('The scores did not catch up.');
    const stored = await cypher(
      'MATCH (claim:NosographClaim {source: "api"}) WHERE claim.removedIn IS NULL RETURN claim.id AS id',
    );
    if (!isDeepStrictEqual(stored.map(({ id }) => id).sort(), [...this.claims].sort()))
      problems.push(
        `Neo4j's ${stored.length} claims are not the ${this.claims.size} that were acknowledged.`,
      );
    return problems;
  }

  private async write(rna: string, disease: string): Promise<void> {
    const { addClaim } = await this.ask('add', ADD_CLAIM, { rna, disease, pmid: ++this.lastPmid });
    const [{ id }] = addClaim.claims;
    this.claims.add(id);
    const { pair } = await this.ask('read back', READ_BACK, { rna, disease });
    if (!pair.evidence.nodes.some((claim) => claim.id === id))
      throw new Error('A write could not be read back.');
    // Most are taken back, so that the graph itself hardly grows.
    if (this.random() < 0.2) return;
    await this.ask('retract', 'mutation ($id: ID!) { retractClaim(id: $id) { retractedIds } }', { id });
    this.claims.delete(id);
  }

  private async ask(name: string, query: string, variables?: object) {
    const start = performance.now();
    const data = await this.server.query(query, variables);
    remember(this.times, name, () => []).push(performance.now() - start);
    return data;
  }
}
