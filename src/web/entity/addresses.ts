import type { Kind, LinkType, Method } from '../client/graphql.js';
import type { Named } from './named.js';

export function entityAddress({ id, kind }: { id: string; kind: Kind }): string {
  const folder = kind === 'TERM' ? 'disease' : kind.toLowerCase();
  return `/${folder}/${encodeURIComponent(id).replaceAll('%3A', ':')}`;
}

/** The address of a view with this state. */
export function viewAddress(path: string, state: Record<string, string | string[] | undefined>): string {
  const pairs = Object.entries(state).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, value]),
  );
  return `${path}?${new URLSearchParams(pairs).toString().replaceAll('%3A', ':')}`;
}

export function pairAddress(candidate: Named, disease: { id: string }, method?: Method): string {
  return viewAddress('/pair', { kind: candidate.kind, candidate: candidate.id, disease: disease.id, method });
}

export interface NamedLink {
  type: LinkType;
  subject: Named;
  object: Named;
}

/** Where the claims behind a known link are. The ontology's links and the gene network's have none. */
export function linkAddress({ type, subject, object }: NamedLink): string | undefined {
  if (type === 'IS_A' || type === 'GENE_GENE') return undefined;
  if (type.endsWith('_DISEASE')) return pairAddress(subject, object);
  return viewAddress('/link', { type, subject: subject.id, object: object.id });
}
