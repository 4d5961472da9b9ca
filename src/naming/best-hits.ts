import { compareText } from '../domain/compare-text.js';
import type { Entity } from '../domain/entity.js';
import { SEARCH_MATCHES, type SearchHit } from '../domain/resolution.js';
import type { RankedHit } from './text-index.js';

/**
 * Each entity's best hit, in order: the better kind of match, fewer edits, more weight, a name before a
 * synonym, the shorter text.
 */
export function bestHits(
  hits: readonly RankedHit[],
  weight: (entity: Entity) => number = () => 0,
): SearchHit[] {
  const closeness = (a: RankedHit, b: RankedHit): number =>
    SEARCH_MATCHES.indexOf(a.match) - SEARCH_MATCHES.indexOf(b.match) || a.edits - b.edits;
  const isSynonym = ({ entity, text }: RankedHit): number => Number(text !== entity.name);
  const plainness = (a: RankedHit, b: RankedHit): number =>
    isSynonym(a) - isSynonym(b) || a.text.length - b.text.length || compareText(a.text, b.text);

  const best = new Map<string, RankedHit>();
  for (const hit of hits) {
    const held = best.get(hit.entity.id);
    if (!held || (closeness(hit, held) || plainness(hit, held)) < 0) best.set(hit.entity.id, hit);
  }
  return [...best.values()]
    .map((hit) => ({ hit, weight: weight(hit.entity) }))
    .sort(
      (a, b) =>
        closeness(a.hit, b.hit) ||
        b.weight - a.weight ||
        plainness(a.hit, b.hit) ||
        compareText(a.hit.entity.id, b.hit.entity.id),
    )
    .map(({ hit: { entity, text, match } }) => ({ entity, text, match }));
}
