import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { Disease } from '../entity/kinds.type.js';
import { EvidenceArgs } from '../evidence/evidence.input.js';

@ObjectType({
  description: 'What is known and predicted for one candidate and one disease.',
  simpleResolvers: true,
})
export class Pair {
  @Field(() => EntityType, { description: 'The RNA, gene or drug.' })
  candidate!: EntityType;

  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;
}

@ArgsType()
export class PairArgs {
  @Field(() => KindEnum, { description: "The candidate's kind: LNCRNA, MIRNA, GENE or DRUG." })
  kind!: Kind;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  candidate!: string;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  disease!: string;
}

export const INCLUDE_DESCENDANTS = {
  nullable: true,
  defaultValue: false,
  description: 'Count links to subtypes of the disease too.',
};

@ArgsType()
export class PairEvidenceArgs extends EvidenceArgs {
  @Field(() => Boolean, INCLUDE_DESCENDANTS)
  includeDescendants?: boolean;
}
