import { pmidsOf } from '../links/evidence.js';
import { latestYear } from '../links/linked-entities.js';
import type { ExportedLink } from './exported-links.js';
import type { Cell } from './exporter.js';

const distinct = (values: (string | undefined)[]): string =>
  [...new Set(values)].filter(Boolean).sort().join('|');

/** What is said of a link, as the API's link edges say it, with each column's GraphML type. */
export const LINK_COLUMNS: Record<string, [type: string, value: (link: ExportedLink) => Cell]> = {
  sources: ['string', ({ sources }) => sources.join('|')],
  paper_count: ['int', ({ citations }) => pmidsOf(citations).length],
  pmids: ['string', ({ citations }) => pmidsOf(citations).join('|')],
  latest_year: ['int', ({ citations }) => latestYear([{ subject: '', object: '', citations }])],
  directions: ['string', ({ citations }) => distinct(citations.map(({ direction }) => direction))],
  effects: ['string', ({ citations }) => distinct(citations.map(({ effect }) => effect))],
  text_mined_only: [
    'boolean',
    ({ citations }) => citations.length > 0 && citations.every(({ textMined }) => textMined),
  ],
  weight: ['double', ({ weight }) => weight],
};
