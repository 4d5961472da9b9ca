import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { UnrankedReason } from '../../services/predict/ranking.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { Disease } from '../entity/kinds.type.js';
import { enumType } from '../enum-type.js';
import { MethodEnum } from './prediction.args.js';

@ObjectType({
  description: 'A hypothesis: a pair with no known link, and its place in a ranking.',
  simpleResolvers: true,
})
export class Prediction {
  @Field(() => EntityType, { description: 'The RNA or gene.' })
  candidate!: EntityType;

  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;

  @Field(() => MethodEnum, { description: 'The method that scored it.' })
  method!: string;

  @Field(() => Float, {
    description: 'Higher is likelier. It is no probability, and does not compare between methods.',
  })
  score!: number;

  @Field(() => Int, {
    description: 'One more than the number that score higher, whatever the filters. A tie shares it.',
  })
  rank!: number;

  @Field(() => Int, { description: 'How many share its rank, itself included. Their order means nothing.' })
  ties!: number;
}

const UnrankedReasonEnum = enumType<UnrankedReason>('UnrankedReason', 'Why something has no rank.', {
  KNOWN: 'The link is known already.',
  KNOWN_FOR_SUBTYPE: 'It is known for a subtype of the disease; see `includeKnownForSubtype`.',
  SEED: 'It is one of the seeds.',
  NO_LINKS: 'It has no known link of this kind, so the method knows nothing of it.',
  NO_SIGNAL: 'The method scores every pair of this ranking 0.',
});

@ObjectType({ description: 'A member of the shortlist that has no rank.', simpleResolvers: true })
class Unranked {
  @Field(() => EntityType, { description: 'The member.' })
  entity!: EntityType;

  @Field(() => UnrankedReasonEnum, { description: 'Why.' })
  reason!: UnrankedReason;
}

@ObjectType({ simpleResolvers: true })
class RankingFields {
  @Field(() => MethodEnum, { description: 'The method that ranked them.' })
  method!: string;

  @Field(() => Int, { description: 'How many are ranked before filters: what a rank is out of.' })
  rankedCount!: number;

  @Field(() => [Unranked], { description: 'The members of `filter.among` that have no rank, and why.' })
  unranked!: Unranked[];

  @Field(() => String, { nullable: true, description: 'Why nothing is ranked, if so.' })
  note?: string;
}

export const PredictionConnection = connectionType('Prediction', () => Prediction, {
  connectionFields: RankingFields,
});
