import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';

/** By name whatever its case, then by id: a total order, so that pages never overlap. */
export function compareNames(a: Entity, b: Entity): number {
  return compareText(a.name.toLowerCase(), b.name.toLowerCase()) || compareText(a.id, b.id);
}
