import { ArgsType, Field, InputType, Int } from 'type-graphql';
import type { Direction, Effect } from '../../domain/claim.js';
import type { EvidenceFilter, EvidenceSort } from '../../services/links/evidence.js';
import { PageArgs } from '../connection/page.args.js';
import { enumType } from '../enum-type.js';
import { DirectionEnum, EffectEnum } from './qualifier.enum.js';

@InputType('EvidenceFilter', { description: 'Which claims count. One claim must meet all the conditions.' })
export class EvidenceFilterInput implements EvidenceFilter {
  @Field(() => [String], {
    nullable: true,
    description: 'From one of these sources, named as in `meta.sources`.',
  })
  sources?: string[];

  @Field(() => Int, {
    nullable: true,
    description: 'From this year on, stated or estimated. Undated claims go.',
  })
  fromYear?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Up to this year, stated or estimated. Undated claims go.',
  })
  toYear?: number;

  @Field(() => DirectionEnum, { nullable: true, description: 'With this direction.' })
  direction?: Direction;

  @Field(() => [EffectEnum], { nullable: true, description: 'With one of these effects.' })
  effects?: Effect[];

  @Field(() => Boolean, { nullable: true, description: 'Not found by text mining.' })
  excludeTextMined?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'Not tied to an entity by an approximate mapping.' })
  excludeApproximate?: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'From a paper that reports at most this many RNAs: no screens.',
  })
  maxPaperRnas?: number;
}

const EvidenceSortEnum = enumType<EvidenceSort>(
  'EvidenceSort',
  'The order of claims. Undated ones come last.',
  {
    NEWEST: 'The latest paper first.',
    OLDEST: 'The earliest paper first.',
  },
);

@ArgsType()
export class EvidenceArgs extends PageArgs {
  @Field(() => EvidenceFilterInput, { nullable: true, description: 'Which claims to keep.' })
  filter?: EvidenceFilterInput;

  @Field(() => EvidenceSortEnum, { nullable: true, defaultValue: 'NEWEST', description: 'The order.' })
  sort?: EvidenceSort;
}
