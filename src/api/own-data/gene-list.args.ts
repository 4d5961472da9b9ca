import { ArgsType, Field, Float, Int } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { ListMeasure } from '../../services/own-data/gene-list.js';
import type { PredictionSort } from '../../services/predict/predict.js';
import { PageArgs } from '../connection/page.args.js';
import { DiseaseFilterInput, EntityFilterInput } from '../entity/entity-filter.input.js';
import { KindEnum } from '../entity/kind.enum.js';
import { enumType } from '../enum-type.js';
import { PredictionSortEnum } from '../prediction/prediction.args.js';

const ListMeasureEnum = enumType<ListMeasure>(
  'GeneListMeasure',
  'A way to say how like a disease a gene list is.',
  {
    GENE_PROFILE: 'As for a disease with no term. It reads the known diseases of the genes.',
    INFORMATION_FLOW:
      "As for two diseases. It reads the gene network. A server's first such request takes some seconds.",
    INF_DIS_SIM: 'INFORMATION_FLOW, scaled as if the list stood at the term to which it has the most flow.',
  },
);

@ArgsType()
export class ListMatchArgs extends PageArgs {
  @Field(() => ListMeasureEnum, {
    nullable: true,
    defaultValue: 'GENE_PROFILE',
    description: 'What to rank by.',
  })
  measure?: ListMeasure;

  @Field(() => DiseaseFilterInput, {
    nullable: true,
    description: 'Which diseases to show, with their global ranks.',
  })
  filter?: DiseaseFilterInput;

  @Field(() => Float, { nullable: true, description: 'Only those with a `score` of at least this.' })
  minScore?: number;

  @Field(() => Int, { nullable: true, description: 'Only those with at least this many direct genes.' })
  minGenes?: number;
}

@ArgsType()
export class ListCandidateArgs extends PageArgs {
  @Field(() => KindEnum, { description: 'What to rank: LNCRNA or MIRNA.' })
  kind!: Kind;

  @Field(() => EntityFilterInput, {
    nullable: true,
    description: 'Which RNAs to show, with their global ranks.',
  })
  filter?: EntityFilterInput;

  @Field(() => Float, { nullable: true, description: 'Only those with a `lift` of at least this.' })
  minLift?: number;

  @Field(() => PredictionSortEnum, { nullable: true, defaultValue: 'SCORE', description: 'The order.' })
  sort?: PredictionSort;
}
