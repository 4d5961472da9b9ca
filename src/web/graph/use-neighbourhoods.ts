import { print } from '@0no-co/graphql.web';
import { useQueries } from '@tanstack/react-query';
import type { FragmentOf, ResultOf } from 'gql.tada';
import { ask } from '../client/ask.js';
import type { Kind } from '../client/graphql.js';
import type { Answer } from '../client/use-answer.js';
import type { Named } from '../entity/named.js';
import type { Fan } from './around.js';
import { NEIGHBOURHOOD } from './queries.js';
import type { DRAWN_LINK } from './queries.js';

type Data = ResultOf<typeof NEIGHBOURHOOD>;
type Neighbourhood = NonNullable<Data['neighbourhood']>;

export interface Explored {
  nodes: Named[];
  links: FragmentOf<typeof DRAWN_LINK>[];
  fans: Fan[];
  /** The first, and the opened ones that are in the drawing. */
  shown: Neighbourhood[];
  pending: boolean;
}

/** The neighbourhoods of an entity and of those that were opened from it, as one graph. */
export function useNeighbourhoods(
  first: { id: string; kind: Kind },
  opened: string[],
  perGroup: number,
): Answer<Explored> {
  const query = print(NEIGHBOURHOOD);
  // Opened nodes bring fewer, or a few clicks would bury the drawing.
  const requests = [
    { ...first, perGroup },
    ...opened.map((id) => ({ id, perGroup: Math.ceil(perGroup / 2) })),
  ];
  const operations = requests.map((variables) => ({ query, variables }));
  const results = useQueries({
    queries: operations.map((operation) => ({ queryKey: [operation], queryFn: () => ask<Data>(operation) })),
  });
  const failed = results.find(({ error }) => error);
  const parts = results.flatMap(({ data }) => data?.neighbourhood ?? []);
  return {
    data: results[0].data && { ...merge(parts), pending: parts.length < results.length },
    error: failed?.error ?? null,
    retry: () => void failed?.refetch(),
    operation: operations[0],
  };
}

function merge(parts: Neighbourhood[]): Omit<Explored, 'pending'> {
  const nodes = new Map<string, Named>([[parts[0].centre.id, parts[0].centre]]);
  const fans: Fan[] = [];
  // Closing a node also drops what was opened from it.
  const shown = parts.filter(({ centre, nodes: neighbours }) => {
    if (!nodes.has(centre.id)) return false;
    const added = neighbours.map(({ entity }) => entity).filter(({ id }) => !nodes.has(id));
    for (const entity of added) nodes.set(entity.id, entity);
    return fans.push({ hub: centre.id, added: added.map(({ id }) => id) });
  });
  const links = new Map(shown.flatMap(({ edges }) => edges).map((link) => [link.key, link]));
  return { nodes: [...nodes.values()], links: [...links.values()], fans, shown };
}
