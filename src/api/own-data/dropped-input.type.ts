import { Field, ObjectType } from 'type-graphql';
import type { DropReason } from '../../services/own-data/read-list.js';
import { EntityType } from '../entity/entity.type.js';
import { enumType } from '../enum-type.js';

const DropReasonEnum = enumType<DropReason>('DropReason', 'Why a name of a list takes no part.', {
  UNMATCHED: 'It means nothing of that kind in the graph. `resolve` suggests what is near.',
  AMBIGUOUS: 'It can mean several entities. Give the id of one.',
  DUPLICATE: 'An earlier name means the same entity.',
  NO_LINKS: 'It has no link that the analysis uses.',
  NOT_IN_BACKGROUND: 'The background does not hold it.',
});

@ObjectType({ description: 'A name of a list that takes no part.', simpleResolvers: true })
export class DroppedInput {
  @Field(() => String, { description: 'The name as given.' })
  input!: string;

  @Field(() => DropReasonEnum, { description: 'Why.' })
  reason!: DropReason;

  @Field(() => [EntityType], { description: 'What it means or, if it is AMBIGUOUS, can mean.' })
  entities!: EntityType[];
}
