import type { RelationshipType } from '../domain/link-type.js';
import type { Executor } from './executor.js';

export interface ClusterQuery {
  from: 'diseases' | 'candidates';
  /** The candidates' own links to diseases. */
  link: RelationshipType;
  /** All links of the bipartite network, the candidates' included. */
  network: readonly RelationshipType[];
  version: number;
}

/** For each id, the number of three-step walks to every entity at the other end; one statement for all. */
export async function readClusterCounts(
  executor: Executor,
  { from, link, network, version }: ClusterQuery,
  ids: readonly string[],
): Promise<Map<string, number>[]> {
  const rows = await executor.read<{ id: string; count: number; ends: string[] }>(
    from === 'diseases' ? 'cluster/candidates-of-diseases' : 'cluster/diseases-of-candidates',
    { ids: [...new Set(ids)], version },
    { LINK: link, NETWORK: network },
  );
  const counts = new Map(ids.map((id) => [id, new Map<string, number>()]));
  for (const { id, count, ends } of rows) for (const end of ends) counts.get(id)!.set(end, count);
  return ids.map((id) => counts.get(id)!);
}
