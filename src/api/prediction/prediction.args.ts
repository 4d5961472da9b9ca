import { ArgsType, Field, Float, ID, InputType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { DEFAULT_METHOD, METHOD_DESCRIPTIONS } from '../../services/predict/method-choice.js';
import type { PredictionSort } from '../../services/predict/predict.js';
import { PageArgs } from '../connection/page.args.js';
import { DiseaseFilterInput, EntityFilterInput } from '../entity/entity-filter.input.js';
import { KindEnum } from '../entity/kind.enum.js';
import { enumType } from '../enum-type.js';

export const MethodEnum = enumType(
  'Method',
  'A way to score a candidate for a disease.',
  METHOD_DESCRIPTIONS,
);

export const PredictionSortEnum = enumType<PredictionSort>('PredictionSort', 'The order of predictions.', {
  SCORE: 'By rank.',
  LIFT: 'Those that stand furthest above what their fame predicts first. Ranks stay those of the score.',
});

@InputType({ description: 'A link to assume for one request. Nothing is stored.' })
class WhatIfLink {
  @Field(() => ID, { description: 'An RNA of the kind that is ranked.' })
  rna!: string;

  @Field(() => ID, { description: 'A disease.' })
  disease!: string;
}

@InputType({ description: 'An RNA at which the walk restarts.' })
class Seed {
  @Field(() => ID, { description: 'An RNA of the kind that is ranked, with at least one known disease.' })
  rna!: string;

  @Field(() => Float, { defaultValue: 1, description: 'Its weight, above 0, in any unit.' })
  weight!: number;
}

@ArgsType()
class RankingArgs extends PageArgs {
  @Field(() => MethodEnum, {
    nullable: true,
    description: `By default ${DEFAULT_METHOD.name}. Coding genes are ranked by CLUSTER only.`,
  })
  method?: string;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: true,
    description: "Whether coding genes join the RNAs in CLUSTER's and PROPAGATION's network.",
  })
  codingGenes?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description:
      'Also rank pairs whose candidate is known for a subtype of the disease. They are hardly new.',
  })
  includeKnownForSubtype?: boolean;

  @Field(() => Float, { nullable: true, description: 'Only scores of at least this.' })
  minScore?: number;

  @Field(() => Float, {
    nullable: true,
    description: 'Only lifts of at least this; above 1 is more than fame predicts.',
  })
  minLift?: number;

  @Field(() => PredictionSortEnum, { nullable: true, defaultValue: 'SCORE', description: 'The order.' })
  sort?: PredictionSort;

  @Field(() => [WhatIfLink], { nullable: true, description: 'Rank as if these links had been imported.' })
  whatIf?: WhatIfLink[];
}

@ArgsType()
export class CandidateArgs extends RankingArgs {
  @Field(() => KindEnum, { description: 'What to rank: LNCRNA, MIRNA or GENE.' })
  kind!: Kind;

  @Field(() => EntityFilterInput, {
    nullable: true,
    description: 'Which candidates to show, with their global ranks.',
  })
  filter?: EntityFilterInput;

  @Field(() => [Seed], {
    nullable: true,
    description: "Run RWR from these RNAs instead of the disease's known ones.",
  })
  seeds?: Seed[];
}

@ArgsType()
export class PredictedDiseaseArgs extends RankingArgs {
  @Field(() => DiseaseFilterInput, {
    nullable: true,
    description: 'Which diseases to show, with their global ranks.',
  })
  filter?: DiseaseFilterInput;
}
