import { setImmediate as nextTurn } from 'node:timers/promises';
import { sum } from 'd3-array';
import type { RelationshipType } from '../domain/link-type.js';
import type { Executor, Parameters } from './executor.js';

export interface ClusterQuery {
  /** The candidates' own links to diseases, and then the other links of the bipartite network. */
  network: readonly RelationshipType[];
  version: number;
}

/** The number of walks to each disease. */
export type Walks = Map<string, number>;

/**
 * The walks of two steps from each disease. Testing every link's version takes most of the time, so a first
 * count takes any link. It can only be too high, and stands if it finds no more walks than `totalOf` says there
 * are.
 */
export async function readWalksFromDiseases(
  executor: Executor,
  query: ClusterQuery,
  ids: readonly string[],
  totalOf: (id: string) => number,
): Promise<Walks[]> {
  const read = (wanted: readonly string[], anyVersion: boolean): Promise<Map<string, Walks>> =>
    readWalks(executor, 'neighbours-of-diseases', query, wanted, { anyVersion });
  // The totals are counted once the statement is on its way.
  const [first, totals] = await Promise.all([read(ids, true), nextTurn().then(() => ids.map(totalOf))]);
  const tooHigh = ids.filter((id, at) => sum(first.get(id)!.values()) !== totals[at]);
  const second = tooHigh.length > 0 ? await read(tooHigh, false) : undefined;
  return ids.map((id) => second?.get(id) ?? first.get(id)!);
}

/** The walks of three steps from each candidate. */
export async function readWalksFromCandidates(
  executor: Executor,
  query: ClusterQuery,
  ids: readonly string[],
): Promise<Walks[]> {
  const walks = await readWalks(executor, 'diseases-of-candidates', query, ids);
  return ids.map((id) => walks.get(id)!);
}

async function readWalks(
  executor: Executor,
  name: string,
  { network, version }: ClusterQuery,
  ids: readonly string[],
  parameters?: Parameters,
): Promise<Map<string, Walks>> {
  const walks = new Map(ids.map((id): [string, Walks] => [id, new Map()]));
  const rows = await executor.read<{ id: string; count: number; ends: string[] }>(
    `cluster/${name}`,
    { ...parameters, ids: [...walks.keys()], version },
    { LINK: network[0], NETWORK: network },
  );
  for (const { id, count, ends } of rows) for (const end of ends) walks.get(id)!.set(end, count);
  return walks;
}
