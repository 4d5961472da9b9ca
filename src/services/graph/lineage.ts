import { OTHER_END } from './link-table.js';
import type { End, LinkTable } from './link-table.js';

/** A term and all its subtypes, nearest first. */
export function withDescendants(isA: LinkTable, id: string): Set<string> {
  return closure(isA, 'object', id);
}

/** A term and all that it is a subtype of, nearest first. */
export function withAncestors(isA: LinkTable, id: string): Set<string> {
  return closure(isA, 'subject', id);
}

function closure(isA: LinkTable, from: End, id: string): Set<string> {
  const reached = new Set([id]);
  for (const term of reached) for (const link of isA.of(from, term)) reached.add(link[OTHER_END[from]]);
  return reached;
}
