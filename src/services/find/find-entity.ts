import type { Entity } from '../../domain/entity.js';
import type { EntityKind, Kind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Resolution } from '../../domain/resolution.js';
import type { Graph } from '../graph/graph.js';

export const KIND_NAMES: Record<Kind | EntityKind, string> = {
  DISEASE: 'disease',
  TERM: 'Disease Ontology term',
  GENE: 'protein-coding gene',
  LNCRNA: 'lncRNA',
  MIRNA: 'miRNA',
  DRUG: 'drug',
  PROCESS: 'biological process',
};

export function storedKind(kind: Kind | EntityKind): EntityKind {
  return kind === 'TERM' ? 'DISEASE' : kind;
}

/** Whether an entity is of this kind; only a disease that the ontology holds is a term. */
export function isOfKind(entity: Entity, kind: Kind | EntityKind): boolean {
  return entity.kind === storedKind(kind) && (kind !== 'TERM' || entity.identified);
}

export function resolveName(graph: Graph, kind: Kind | EntityKind, text: string): Resolution {
  const resolution = graph.catalogue.resolve(storedKind(kind), text);
  if (!resolution.match || isOfKind(resolution.match, kind)) return resolution;
  return { input: text, status: 'UNMATCHED', candidates: [], approximate: false };
}

/** What an ambiguous name may mean, or what is near an unknown one. */
export function candidatesOf(graph: Graph, kind: Kind | EntityKind, resolution: Resolution): Entity[] {
  const { status, input, candidates } = resolution;
  if (status !== 'UNMATCHED' || candidates.length > 0) return candidates;
  return graph.catalogue.suggest(storedKind(kind), input).filter((entity) => isOfKind(entity, kind));
}

/** The entity that an id or an unambiguous name stands for. It never guesses. */
export function findEntity(graph: Graph, kind: Kind | EntityKind, text: string): Entity {
  const resolution = resolveName(graph, kind, text);
  if (resolution.match) return resolution.match;
  const suggestions = candidatesOf(graph, kind, resolution).map(({ id, name }) => ({ id, name }));
  const list = suggestions
    .slice(0, 5)
    .map(({ id, name }) => `${name} (${id})`)
    .join(', ');
  const [input, what] = [text.slice(0, 200), KIND_NAMES[kind]];
  const details = { kind, input, suggestions };
  if (resolution.status === 'AMBIGUOUS') {
    throw new NosographError(
      'AMBIGUOUS_NAME',
      `"${input}" can mean more than one ${what}. Give the id of one: ${list}.`,
      details,
    );
  }
  const advice = list
    ? `Did you mean ${list}?`
    : graph.manifest.sources.length > 0
      ? 'Check its spelling and kind.'
      : 'The graph is empty: run `nosograph load demo`, `load public` or `import FILE`.';
  throw new NosographError('NOT_FOUND', `No ${what} matches "${input}". ${advice}`, details);
}
