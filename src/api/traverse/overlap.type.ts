import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { SharedSort } from '../../services/traverse/disease-overlap.js';
import { connectionType } from '../connection/connection.type.js';
import { PageArgs } from '../connection/page.args.js';
import { EntityFilterInput } from '../entity/entity-filter.input.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { Disease } from '../entity/kinds.type.js';
import { enumType } from '../enum-type.js';
import { EvidenceFilterInput } from '../evidence/evidence.input.js';
import { GraphLink } from './subgraph.type.js';

@ObjectType({
  description: 'What two diseases have in common, and whether it is more than chance.',
  simpleResolvers: true,
})
export class DiseaseOverlap {
  @Field(() => Disease, { description: 'The first disease.' })
  a!: Disease;

  @Field(() => Disease, { description: 'The other disease.' })
  b!: Disease;

  @Field(() => Int, { description: 'How many of the kind are known for `a`.' })
  countA!: number;

  @Field(() => Int, { description: 'How many are known for `b`.' })
  countB!: number;

  @Field(() => Int, { description: 'How many are known for both.' })
  sharedCount!: number;

  @Field(() => Float, {
    nullable: true,
    description:
      'The mean `sharedCount` if links were shuffled, with everything keeping its number of links.',
  })
  expected?: number;

  @Field(() => Float, {
    nullable: true,
    description:
      'The chance of at least `sharedCount` under that shuffle. Not corrected for testing many pairs.',
  })
  p?: number;

  @Field(() => String, { nullable: true, description: 'Why `expected` and `p` are null, if they are.' })
  undefinedReason?: string;
}

@ObjectType({ description: 'A gene, RNA or drug that is known for both diseases.', simpleResolvers: true })
class SharedEntity {
  @Field(() => EntityType, { description: 'The gene, RNA or drug.' })
  entity!: EntityType;

  @Field(() => Int, { description: 'How many other diseases it is known for. The fewer, the more it says.' })
  otherDiseaseCount!: number;

  @Field(() => GraphLink, { description: 'Its link to `a`.' })
  linkToA!: GraphLink;

  @Field(() => GraphLink, { description: 'Its link to `b`.' })
  linkToB!: GraphLink;
}

export const SharedEntityConnection = connectionType('SharedEntity', () => SharedEntity);

@ArgsType()
export class OverlapArgs {
  @Field(() => ID, { description: "A disease's id or unambiguous name." })
  a!: string;

  @Field(() => ID, { description: 'Another.' })
  b!: string;

  @Field(() => KindEnum, { description: 'What to compare them by: GENE, LNCRNA, MIRNA or DRUG.' })
  kind!: Kind;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Let the links of their subtypes count as their own.',
  })
  includeDescendants?: boolean;

  @Field(() => EvidenceFilterInput, {
    nullable: true,
    description: 'Which claims count, in the shuffle too.',
  })
  evidence?: EvidenceFilterInput;
}

const SharedSortEnum = enumType<SharedSort>('SharedSort', 'The order of what two diseases share.', {
  PAPERS: 'By the papers of the weaker of its two links, the most first.',
  SPECIFICITY: 'Those with the fewest other diseases first.',
});

@ArgsType()
export class SharedArgs extends PageArgs {
  @Field(() => EntityFilterInput, {
    nullable: true,
    description: 'Which to show. It does not change the test.',
  })
  filter?: EntityFilterInput;

  @Field(() => SharedSortEnum, { nullable: true, defaultValue: 'PAPERS', description: 'The order.' })
  sort?: SharedSort;
}
