import { ArgsType, Field, Int } from 'type-graphql';
import { NEAREST_DISEASES } from '../../services/drugs/drug-candidates.js';
import type { DrugRoute } from '../../services/drugs/drug-support.js';
import { DEFAULT_MEASURE } from '../../services/similarity/measure-choice.js';
import { PageArgs } from '../connection/page.args.js';
import { EntityFilterInput } from '../entity/entity-filter.input.js';
import { EvidenceFilterInput } from '../evidence/evidence.input.js';
import { MeasureEnum } from '../similarity/disease-similarity.type.js';
import { DrugRouteEnum } from './drug-candidate.type.js';

@ArgsType()
export class DrugSupportArgs extends PageArgs {
  @Field(() => DrugRouteEnum, { nullable: true, description: 'Only those with a path of this route.' })
  route?: DrugRoute;
}

@ArgsType()
export class DrugArgs extends DrugSupportArgs {
  @Field(() => Int, {
    nullable: true,
    defaultValue: NEAREST_DISEASES.usual,
    description: `How many of the most similar diseases that have a drug lend theirs. At most ${NEAREST_DISEASES.most}.`,
  })
  nearest?: number;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Leave out those that are `symptomatic`.',
  })
  excludeSymptomatic?: boolean;

  @Field(() => EntityFilterInput, {
    nullable: true,
    description: 'Which drugs to show, with their global ranks.',
  })
  filter?: EntityFilterInput;
}

@ArgsType()
export class DiseaseDrugArgs extends DrugArgs {
  @Field(() => MeasureEnum, {
    nullable: true,
    defaultValue: DEFAULT_MEASURE.name,
    description: 'What makes a disease similar.',
  })
  measure?: string;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Let the genes of its subtypes count as its own.',
  })
  includeDescendants?: boolean;

  @Field(() => EvidenceFilterInput, {
    nullable: true,
    description: 'Which claims make a gene one of its genes.',
  })
  geneEvidence?: EvidenceFilterInput;
}
