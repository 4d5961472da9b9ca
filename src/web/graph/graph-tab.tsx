import { lazy } from 'react';
import type { Kind } from '../client/graphql.js';
import type { Tab } from '../ui/tabs.js';

const Neighbourhood = lazy(async () => ({ default: (await import('./neighbourhood.js')).Neighbourhood }));

export function graphTab(kind: Kind, id: string): Tab {
  return { name: 'graph', label: 'Graph', content: <Neighbourhood kind={kind} id={id} /> };
}
