import { Field, Int, ObjectType } from 'type-graphql';
import type { ProtocolName } from '../../domain/accuracy.js';
import type { Kind } from '../../domain/kind.js';
import type { ServedEvaluation } from '../../services/evaluate/saved-evaluations.js';
import { connectionType } from '../connection/connection.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { enumType } from '../enum-type.js';
import { MethodEnum } from '../prediction/prediction.args.js';
import { Accuracy, Metrics, toAccuracy } from './accuracy.type.js';

export const ProtocolEnum = enumType<ProtocolName>(
  'Protocol',
  'Which links are hidden from a method to test it.',
  {
    LOO: 'One link at a time.',
    KFOLD: 'A random part of the links at a time.',
    HOLDOUT: 'The links of a test file, or those first reported after a year. Nearest to real use.',
    DISEASES: 'Every link of a part of the diseases: the case of a disease with no known RNA.',
  },
);

@ObjectType({ description: 'The test links that could not be ranked, by reason.', simpleResolvers: true })
class LeftOut {
  @Field(() => Int, { description: 'Training holds the link already.' })
  knownInTraining!: number;

  @Field(() => Int, { description: 'Training lacks its RNA or its disease.' })
  unseenRnaOrDisease!: number;

  @Field(() => Int, { description: 'None of its claims has a year or a PMID.' })
  undated!: number;
}

@ObjectType({
  description: "A method's accuracy, as `nosograph evaluate --save` measured it.",
  simpleResolvers: true,
})
export class Evaluation {
  @Field(() => KindEnum, { description: 'The kind of RNA that was ranked.' })
  kind!: Kind;

  @Field(() => MethodEnum, { description: 'The method.' })
  method!: string;

  @Field(() => ProtocolEnum, { description: 'Which links were hidden.' })
  protocol!: ProtocolName;

  @Field(() => Accuracy, { description: "The method's figures." })
  accuracy!: Accuracy;

  @Field(() => Accuracy, { description: "Popularity's figures under the same protocol." })
  baseline!: Accuracy;

  @Field(() => Metrics, {
    description: "The method's figures minus popularity's, on the same links and resamples.",
  })
  overPopularity!: Metrics;

  @Field(() => Boolean, {
    description: 'Whether the data or parameters that it rests on have changed since.',
  })
  stale!: boolean;

  @Field(() => String, { description: 'When it was saved, in ISO 8601.' })
  savedAt!: string;

  @Field(() => Int, { description: 'The version of the graph that it was measured on.' })
  dataVersion!: number;

  @Field(() => Boolean, { description: "Whether coding genes joined CLUSTER's and PROPAGATION's network." })
  codingGenes!: boolean;

  @Field(() => Int, { description: 'The seed of its folds, sample and resamples.' })
  seed!: number;

  @Field(() => Int, { nullable: true, description: 'The number of folds, for KFOLD and DISEASES.' })
  folds?: number;

  @Field(() => Int, { nullable: true, description: 'How often the folds were dealt.' })
  repeats?: number;

  @Field(() => Int, { nullable: true, description: 'The last year of training, for a hold-out by year.' })
  splitYear?: number;

  @Field(() => String, {
    nullable: true,
    description: "The file of RNA links; null where they are the graph's.",
  })
  linksFile?: string;

  @Field(() => String, { nullable: true, description: 'The file of test links, for a hold-out by file.' })
  testFile?: string;

  @Field(() => LeftOut, {
    nullable: true,
    description: 'For HOLDOUT and DISEASES, the test links with no rank.',
  })
  leftOut?: LeftOut;

  @Field(() => [String], { description: 'What a reader of the figures should know.' })
  notes!: string[];
}

export const EvaluationConnection = connectionType('Evaluation', () => Evaluation);

export function toEvaluation(saved: ServedEvaluation): Evaluation {
  const { accuracy, baseline } = saved;
  return {
    ...saved,
    accuracy: toAccuracy(accuracy),
    baseline: toAccuracy(baseline),
    overPopularity: accuracy.overPopularity,
  };
}
