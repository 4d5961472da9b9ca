import type { Entity } from '../../domain/entity.js';
import type { RnaKind } from '../../domain/kind.js';
import { checkLength } from '../check-range.js';
import { findEntity } from '../find/find-entity.js';
import { pacer } from '../pacer.js';
import type { View } from '../view.js';
import { whyUndefined } from './disease-similarity.js';
import { measureNamed, similarityFor } from './measure-choice.js';

export const LARGEST_MATRIX = 500;

export interface SimilarityMatrix {
  entities: Entity[];
  values: (number | null)[][];
  undefinedReasons: string[];
}

export async function diseaseMatrix(
  view: View,
  ids: readonly string[],
  measureName?: string | null,
  signal?: AbortSignal,
): Promise<SimilarityMatrix> {
  checkLength('ids', ids, LARGEST_MATRIX);
  const entities = ids.map((text) => findEntity(view.graph, 'DISEASE', text));
  const measure = measureNamed(measureName);
  const [space, similarity] = await Promise.all([view.space(), similarityFor(view, measure)]);
  const indices = entities.map(({ id }) => space.indexOf(id));
  const reasons = await Promise.all(
    [...new Set(entities)].map((one) => whyUndefined(view, [one], measure.name)),
  );
  return {
    entities,
    values: await symmetric(indices, similarity.pair, signal),
    undefinedReasons: reasons.filter((reason) => reason !== undefined),
  };
}

export async function rnaMatrix(
  view: View,
  kind: RnaKind,
  ids: readonly string[],
  signal?: AbortSignal,
): Promise<SimilarityMatrix> {
  checkLength('ids', ids, LARGEST_MATRIX);
  const entities = ids.map((text) => findEntity(view.graph, kind, text));
  const stage = await view.rnaStage(kind);
  const indices = entities.map(({ id }) => stage.indexOf.get(id) ?? -1);
  return {
    entities,
    values: await symmetric(
      indices,
      (a, b) => (a < 0 || b < 0 ? NaN : stage.network.similarity(a, b)),
      signal,
    ),
    undefinedReasons: [...new Set(entities)].flatMap(({ id, name }) =>
      stage.indexOf.has(id) ? [] : `${name} has no known disease.`,
    ),
  };
}

async function symmetric(
  indices: number[],
  pair: (a: number, b: number) => number,
  signal?: AbortSignal,
): Promise<SimilarityMatrix['values']> {
  const values = indices.map(() => new Array<number | null>(indices.length));
  const pace = pacer(signal);
  for (let row = 0; row < indices.length; row++) {
    for (let column = row; column < indices.length; column++) {
      const value = pair(indices[row], indices[column]);
      values[row][column] = values[column][row] = Number.isNaN(value) ? null : value;
      if (column % 16 === 0) await pace();
    }
  }
  return values;
}
