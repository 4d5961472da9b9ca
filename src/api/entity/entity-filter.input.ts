import { Field, ID, InputType } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { EntityKind, Kind } from '../../domain/kind.js';
import type { EntityFilter } from '../../services/find/entity-filter.js';
import type { EntitySort } from '../../services/find/list-entities.js';
import { enumType } from '../enum-type.js';

@InputType('EntityFilter', { description: 'Which entities to keep. It never changes a rank.' })
export class EntityFilterInput implements EntityFilter {
  @Field(() => [ID], { nullable: true, description: 'A shortlist of ids or unambiguous names.' })
  among?: string[];

  @Field(() => Boolean, { nullable: true, description: 'Only those that an ontology or nomenclature knows.' })
  identifiedOnly?: boolean;
}

@InputType('DiseaseFilter', { description: 'Which diseases to keep. It never changes a rank.' })
export class DiseaseFilterInput extends EntityFilterInput {
  @Field(() => [ID], { nullable: true, description: 'Only these terms and their subtypes.' })
  within?: string[];

  @Field(() => [ID], {
    nullable: true,
    description: 'Neither these terms nor their subtypes. Local diseases, which are unclassified, go too.',
  })
  outside?: string[];
}

export function filterInputOf(kind: Kind | EntityKind): ClassType {
  return kind === 'DISEASE' || kind === 'TERM' ? DiseaseFilterInput : EntityFilterInput;
}

export const EntitySortEnum = enumType<EntitySort>('EntitySort', 'The order of a list of entities.', {
  NAME: 'By name.',
  LINKS: 'Those with the most direct links first.',
});
