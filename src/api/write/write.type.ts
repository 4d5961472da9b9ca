import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Direction, Effect } from '../../domain/claim.js';
import type { ClaimType } from '../../domain/link-type.js';
import { Claim } from '../evidence/claim.type.js';
import { DirectionEnum, EffectEnum } from '../evidence/qualifier.enum.js';
import { ClaimTypeEnum } from '../link/link-type.enum.js';

@InputType({ description: 'One row of evidence for a link.' })
export class ClaimInput {
  @Field(() => ClaimTypeEnum, { description: 'What it links: the subject, then the object.' })
  type!: ClaimType;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  subject!: string;

  @Field(() => ID, { description: 'An id or an unambiguous name.' })
  object!: string;

  @Field(() => Int, { nullable: true, description: 'The PubMed id of its paper.' })
  pmid?: number;

  @Field(() => Int, { nullable: true, description: "Its paper's year." })
  year?: number;

  @Field(() => DirectionEnum, { nullable: true, description: 'How expression differs in the disease.' })
  direction?: Direction;

  @Field(() => EffectEnum, { nullable: true, description: 'What the drug does.' })
  effect?: Effect;

  @Field(() => String, { nullable: true, description: 'How it was shown.' })
  method?: string;

  @Field(() => String, { nullable: true, description: "The drug's action on its target." })
  action?: string;

  @Field(() => String, { nullable: true, description: 'The finding in words.' })
  sentence?: string;
}

@ArgsType()
export class AddArgs {
  @Field(() => String, {
    defaultValue: 'api',
    description: 'The source to file it under; made if it is new.',
  })
  source!: string;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Make an entity for an unknown name, instead of an error.',
  })
  allowNew!: boolean;
}

@ObjectType({ description: 'What adding claims did.', simpleResolvers: true })
export class AddedClaims {
  @Field(() => [Claim], { description: 'The stored claim of each input, in order.' })
  claims!: Claim[];

  @Field(() => Int, { description: 'How many were new. A claim that is there already adds nothing.' })
  addedCount!: number;
}

@ObjectType({ description: 'What retracting claims did.', simpleResolvers: true })
export class RetractedClaims {
  @Field(() => [ID], { description: 'The ids that were there. One that is gone already is no error.' })
  retractedIds!: string[];
}
