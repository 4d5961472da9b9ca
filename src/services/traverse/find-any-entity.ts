import type { Entity } from '../../domain/entity.js';
import { KINDS } from '../../domain/kind.js';
import type { Kind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { findEntity, KIND_NAMES, resolveName } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';

const STORED_KINDS = KINDS.filter((kind) => kind !== 'TERM');

/** As `findEntity`, where the kind may be left open. An id or a name of one kind beats a synonym of another. */
export function findAnyEntity(graph: Graph, text: string, kind?: Kind | null): Entity {
  if (kind) return findEntity(graph, kind, text);
  const resolutions = STORED_KINDS.map((each) => resolveName(graph, each, text));
  const exact = resolutions.filter(({ via }) => via === 'ID' || via === 'NAME');
  const meanings = (exact.length > 0 ? exact : resolutions).flatMap(
    ({ match, candidates }) => match ?? candidates,
  );
  if (meanings.length === 1 && resolutions.some(({ match }) => match === meanings[0])) return meanings[0];

  const near =
    meanings.length > 0
      ? meanings
      : graph.catalogue.search(text, { kinds: STORED_KINDS, limit: 5 }).map(({ entity }) => entity);
  const list = near
    .slice(0, 5)
    .map((entity) => `the ${KIND_NAMES[entity.kind]} ${entity.name} (${entity.id})`)
    .join(', ');
  const input = text.slice(0, 200);
  const details = { input, suggestions: near.map(({ id, name }) => ({ id, name })) };
  if (meanings.length > 0)
    throw new NosographError(
      'AMBIGUOUS_NAME',
      `"${input}" is ambiguous. Give the id of one: ${list}.`,
      details,
    );
  const advice = list ? `Did you mean ${list}?` : 'Check the spelling, or use search.';
  throw new NosographError('NOT_FOUND', `Nothing matches "${input}". ${advice}`, details);
}
