import { lazy } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { DiseasePage } from '../disease/disease-page.js';
import { HomePage } from '../home/home-page.js';
import { MOLECULE_KINDS, MoleculePage } from '../molecule/molecule-page.js';
import { Page } from '../ui/page.js';

const VIEWS: Record<string, ComponentType> = {
  '/': HomePage,
  '/pair': lazy(async () => ({ default: (await import('../why/pair-page.js')).PairPage })),
  '/link': lazy(async () => ({ default: (await import('../evidence/link-page.js')).LinkPage })),
  '/compare': lazy(async () => ({ default: (await import('../similarity/compare-page.js')).ComparePage })),
  '/heatmap': lazy(async () => ({ default: (await import('../similarity/heat-map-page.js')).HeatMapPage })),
  '/list': lazy(async () => ({ default: (await import('../list/list-page.js')).ListPage })),
  '/paths': lazy(async () => ({ default: (await import('../graph/paths-page.js')).PathsPage })),
  '/accuracy': lazy(async () => ({ default: (await import('../accuracy/accuracy-page.js')).AccuracyPage })),
  '/sources': lazy(async () => ({ default: (await import('../sources/sources-page.js')).SourcesPage })),
};

export function View({ path }: { path: string }): ReactNode {
  const Fixed = VIEWS[path];
  if (Fixed) return <Fixed />;
  const [, folder, written] = path.match(/^\/(\w+)\/(.+)$/) ?? [];
  const kind = MOLECULE_KINDS.find((one) => one.toLowerCase() === folder);
  if (kind) return <MoleculePage kind={kind} id={decodeURIComponent(written)} />;
  if (folder === 'disease') return <DiseasePage id={decodeURIComponent(written)} />;
  return (
    <Page title="No such page" lead="Check the address, or search for a disease, an RNA, a gene or a drug." />
  );
}
