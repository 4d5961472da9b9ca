import { ArgsType, Field, Int } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { EntityFilter } from '../../services/find/entity-filter.js';
import type { LinkOptions, LinkSort } from '../../services/links/linked-entities.js';
import { PageArgs } from '../connection/page.args.js';
import { filterInputOf } from '../entity/entity-filter.input.js';
import { enumType } from '../enum-type.js';
import { EvidenceFilterInput } from '../evidence/evidence.input.js';

export type LinkArgs = PageArgs & LinkOptions;

const LinkSortEnum = enumType<LinkSort>('LinkSort', 'The order of links. Equal ones go by name.', {
  PAPERS: 'The most distinct papers first.',
  NEWEST: 'The latest paper first.',
  NAME: 'By name.',
});

/** The arguments of a list of links from one kind to another. */
export function linkArgs(from: Kind, to: Kind): ClassType<LinkArgs> {
  @ArgsType()
  class Args extends PageArgs {
    @Field(() => filterInputOf(to), { nullable: true, description: 'Which entities to keep.' })
    filter?: EntityFilter;

    @Field(() => EvidenceFilterInput, {
      nullable: true,
      description: 'Which claims count. A link with none goes.',
    })
    evidence?: EvidenceFilterInput;

    @Field(() => Int, { nullable: true, description: 'Only links with at least this many distinct papers.' })
    minPapers?: number;

    @Field(() => LinkSortEnum, { nullable: true, defaultValue: 'PAPERS', description: 'The order.' })
    sort?: LinkSort;
  }
  if (from !== 'DISEASE' && to !== 'DISEASE') return Args;

  @ArgsType()
  class DiseaseArgs extends Args {
    @Field(() => Boolean, {
      nullable: true,
      defaultValue: false,
      description: 'Let a link to a subtype count for the diseases above it. Each edge says if it is direct.',
    })
    includeDescendants?: boolean;
  }
  return DiseaseArgs;
}
