import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import { checkLength } from '../check-range.js';
import { resolveName } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';
import { pacer } from '../pacer.js';

export const LONGEST_LIST = 20_000;

export type DropReason = 'UNMATCHED' | 'AMBIGUOUS' | 'DUPLICATE' | 'NO_LINKS' | 'NOT_IN_BACKGROUND';

export interface DroppedInput {
  input: string;
  reason: DropReason;
  /** What it means, or could mean. */
  entities: Entity[];
}

export interface ReadList {
  kept: Entity[];
  dropped: DroppedInput[];
}

/** A user's names, in their order. Each is either kept, or dropped for a reason. */
export async function readList(
  graph: Graph,
  { kind, argument, names }: { kind: Kind; argument: string; names: readonly string[] },
  whyDropped: (entity: Entity) => DropReason | undefined,
): Promise<ReadList> {
  checkLength(argument, names, LONGEST_LIST);
  const list: ReadList = { kept: [], dropped: [] };
  const seen = new Set<string>();
  const pace = pacer();
  for (const input of names) {
    const { status, match, candidates } = resolveName(graph, kind, input);
    if (match) {
      const reason = seen.has(match.id) ? 'DUPLICATE' : whyDropped(match);
      seen.add(match.id);
      if (reason) list.dropped.push({ input, reason, entities: [match] });
      else list.kept.push(match);
    } else {
      list.dropped.push({ input, reason: status as DropReason, entities: candidates });
    }
    await pace();
  }
  return list;
}
