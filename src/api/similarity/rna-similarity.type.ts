import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { connectionType } from '../connection/connection.type.js';
import { PageArgs } from '../connection/page.args.js';
import { EntityFilterInput } from '../entity/entity-filter.input.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { Disease } from '../entity/kinds.type.js';

@ObjectType({ description: 'How alike the disease profiles of two RNAs are.', simpleResolvers: true })
export class RnaSimilarity {
  @Field(() => EntityType, { description: 'The first RNA; in a list, the one that the list is of.' })
  a!: EntityType;

  @Field(() => EntityType, { description: 'The other RNA.' })
  b!: EntityType;

  @Field(() => Float, {
    nullable: true,
    description:
      "From 0 to 1: the mean, over the diseases of both, of each one's best InfDisSim with the other's.",
  })
  similarity?: number;

  @Field(() => Float, {
    nullable: true,
    description: 'Standard deviations above the mean of all pairs of this kind.',
  })
  z?: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The upper normal tail of z, as in the paper. Similarities are not normal.',
  })
  p?: number;

  @Field(() => String, { nullable: true, description: 'Why a value is null, if one is.' })
  undefinedReason?: string;
}

@ObjectType({ description: 'A disease of each RNA, one the best match of the other.', simpleResolvers: true })
class DiseasePair {
  @Field(() => Disease, { description: 'A known disease of `a`.' })
  diseaseOfA!: Disease;

  @Field(() => Disease, { description: 'A known disease of `b`.' })
  diseaseOfB!: Disease;

  @Field(() => Float, { description: 'Their InfDisSim; 1 for the same disease.' })
  similarity!: number;

  @Field(() => Float, { description: "How much of the RNAs' similarity it is." })
  contribution!: number;
}

export const RnaSimilarityConnection = connectionType('RnaSimilarity', () => RnaSimilarity);
export const DiseasePairConnection = connectionType('DiseasePair', () => DiseasePair);

@ArgsType()
export class RnaPairArgs {
  @Field(() => KindEnum, { description: 'LNCRNA or MIRNA.' })
  kind!: Kind;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  a!: string;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  b!: string;
}

@ArgsType()
export class SimilarRnaArgs extends PageArgs {
  @Field(() => EntityFilterInput, { nullable: true, description: 'Which RNAs to keep.' })
  filter?: EntityFilterInput;

  @Field(() => Float, { nullable: true, description: 'Only those at least this similar.' })
  minSimilarity?: number;

  @Field(() => Int, { nullable: true, description: 'Only those with at least this many known diseases.' })
  minDiseases?: number;
}
