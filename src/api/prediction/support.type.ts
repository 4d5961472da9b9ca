import { Field, Float, ObjectType } from 'type-graphql';
import type { Support as Row } from '../../services/predict/support.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { Disease } from '../entity/kinds.type.js';
import { enumType } from '../enum-type.js';

const SupportRouteEnum = enumType<Row['via']>('SupportRoute', 'What carries a part of a score.', {
  DISEASE: 'Another disease, as a rule one that the candidate is known for.',
  RNA: 'Another RNA or gene, as a rule one that is known for the disease.',
  INGREDIENT: 'A named ingredient of the method.',
});

@ObjectType({ description: "One part of a prediction's score.", simpleResolvers: true })
export class Support {
  @Field(() => SupportRouteEnum, { description: 'What carries it.' })
  via!: Row['via'];

  @Field(() => String, { description: 'The name of the disease, the RNA or the ingredient.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'What an ingredient measures.' })
  description?: string;

  @Field(() => EntityType, { nullable: true, description: 'The disease or the RNA; null for an ingredient.' })
  entity?: EntityType;

  @Field(() => Float, { description: 'How much of the score it is, in the same unit.' })
  contribution!: number;

  @Field(() => Float, {
    description:
      "Its contribution over the summed magnitudes of its list's; negative where it lowers the score.",
  })
  share!: number;
}

export const SupportConnection = connectionType('Support', () => Support);

@ObjectType({
  description: 'One counted path: candidate, `through`, `shared`, disease.',
  simpleResolvers: true,
})
export class ClusterPath {
  @Field(() => Disease, { description: 'A disease that the candidate is known for.' })
  through!: Disease;

  @Field(() => EntityType, { description: 'A gene or RNA that is known for both diseases.' })
  shared!: EntityType;

  @Field(() => Float, { description: 'How much of the score it is. All paths of a pair weigh the same.' })
  contribution!: number;
}

export const ClusterPathConnection = connectionType('ClusterPath', () => ClusterPath);
