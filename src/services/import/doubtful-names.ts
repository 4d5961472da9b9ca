import type { Mention } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { EntityKind } from '../../domain/kind.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { NameProblem } from '../../domain/projection.js';
import { Catalogue } from '../../naming/catalogue.js';
import type { Reprojection } from '../write/reproject.js';
import type { PlannedFile } from './plan-sources.js';

export interface DoubtfulName extends NameProblem {
  /** Where it first stands. */
  file: string;
  line: number;
  uses: number;
  /** Computed on demand: fuzzy matching is too slow for every name of a large import. */
  suggestions(): Entity[];
}

/** The names in these files that no dictionary settles. */
export function doubtfulNames(
  files: readonly PlannedFile[],
  { projection, authority }: Reprojection,
): DoubtfulName[] {
  const keyOf = (kind: EntityKind, { name, ids }: Mention): string => `${kind}\t${name}\t${ids.join()}`;
  const problems = new Map(
    projection.problems.map((problem) => [keyOf(problem.kind, problem.mention), problem]),
  );
  const names = new Map<NameProblem, DoubtfulName>();
  let catalogue: Catalogue | undefined;
  const suggestionsFor = ({ kind, mention, entity }: NameProblem): Entity[] =>
    (catalogue ??= new Catalogue(projection.entities, () => authority))
      .suggest(kind, mention.name)
      .filter((suggestion) => suggestion.id !== entity);

  for (const { parsed } of files) {
    const note = (problem: NameProblem | undefined, index: number): void => {
      if (!problem) return;
      const name = names.get(problem);
      if (name) return void name.uses++;
      const where = { file: parsed.file, line: parsed.lines[index] };
      names.set(problem, { ...problem, ...where, uses: 1, suggestions: () => suggestionsFor(problem) });
    };
    parsed.claims.forEach(({ type, subject, object }, index) => {
      note(problems.get(keyOf(LINK_ENDS[type][0], subject)), index);
      note(problems.get(keyOf(LINK_ENDS[type][1], object)), index);
    });
    const { edges } = parsed;
    if (!edges) continue;
    const geneProblems = edges.mentions.map((mention) => problems.get(keyOf('GENE', mention)));
    for (const end of [edges.subjects, edges.objects])
      end.forEach((mention, index) => note(geneProblems[mention], index));
  }
  return [...names.values()].sort((a, b) => b.uses - a.uses);
}
