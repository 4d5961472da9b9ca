import type { Entity } from '../domain/entity.js';
import type { NameProblem } from '../domain/projection.js';
import { groupEntity } from './group-entity.js';
import { groupUsages } from './group-usages.js';
import type { Usage } from './register.js';
import type { Vocabulary } from './vocabulary.js';

function problemWith(
  { kind, mention, finding }: Usage,
  entity: Entity,
  loaded: boolean,
): NameProblem['status'] | undefined {
  if (finding.status === 'KNOWN' && finding.conflict) return 'CONFLICT';
  // A miRNA is known by the shape of its name, which takes no dictionary.
  const isJudged = loaded || (kind === 'MIRNA' && finding.status === 'UNKNOWN');
  if (entity.identified || !isJudged) return undefined;
  if (finding.status !== 'UNKNOWN') return 'UNMATCHED';
  if (finding.candidates.length > 0) return 'AMBIGUOUS';
  // A name that is mapped to itself is settled, but a target that nothing knows may be a typo.
  return finding.mapped && (!mention.name || finding.mapped.name === mention.name) ? undefined : 'UNMATCHED';
}

/** Gives each usage of one kind its entity. Returns all entities of the kind, and the names to look at. */
export function settle(
  vocabulary: Vocabulary,
  usages: readonly Usage[],
): { entities: Entity[]; problems: NameProblem[] } {
  const entities = new Map(vocabulary.standing().map((entity) => [entity.id, entity]));
  const problems: NameProblem[] = [];
  for (const group of groupUsages(usages, vocabulary.primaryPrefix)) {
    const entity = groupEntity(group, vocabulary.primaryPrefix);
    entities.set(entity.id, entity);
    for (const usage of group.usages) {
      usage.entity = entity.id;
      const status = problemWith(usage, entity, vocabulary.loaded);
      if (status) problems.push({ kind: usage.kind, mention: usage.written, status, entity: entity.id });
    }
  }
  // An id that is in use redirects nowhere.
  const inUse = (id: string): boolean => entities.has(id);
  return {
    entities: [...entities.values()].map((entity) =>
      entity.formerIds.some(inUse)
        ? { ...entity, formerIds: entity.formerIds.filter((id) => !inUse(id)) }
        : entity,
    ),
    problems,
  };
}
