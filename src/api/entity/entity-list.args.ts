import { ArgsType, Field } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { EntityFilter } from '../../services/find/entity-filter.js';
import type { EntitySort } from '../../services/find/list-entities.js';
import { PageArgs } from '../connection/page.args.js';
import { EntitySortEnum, filterInputOf } from './entity-filter.input.js';

export interface EntityListArgs extends PageArgs {
  filter?: EntityFilter;
  sort?: EntitySort;
}

export function entityListArgs(kind: Kind): ClassType<EntityListArgs> {
  @ArgsType()
  class Args extends PageArgs {
    @Field(() => filterInputOf(kind), { nullable: true, description: 'Which to keep.' })
    filter?: EntityFilter;

    @Field(() => EntitySortEnum, { nullable: true, defaultValue: 'NAME', description: 'The order.' })
    sort?: EntitySort;
  }
  return Args;
}
