import { viewAddress } from '../entity/addresses.js';
import type { Named } from '../entity/named.js';

export const compareAddress = (a: { id: string }, b: Named): string =>
  viewAddress('/compare', { kind: b.kind, a: a.id, b: b.id });

/** The diseases go after the `#`, as there may be more than a server takes in an address. */
export function heatMapAddress(ids: string[], measure?: string): string {
  return `${viewAddress('/heatmap', { measure })}#${new URLSearchParams(ids.map((id) => ['disease', id]))}`;
}
