import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';

export function sortName({ name }: Entity): string {
  return name.toLowerCase();
}

/** By name whatever its case, then by id: a total order, so that pages never overlap. */
export function compareNames(a: Entity, b: Entity): number {
  return compareText(sortName(a), sortName(b)) || compareText(a.id, b.id);
}
