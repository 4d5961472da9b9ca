import { ArgsType, Field, Float, Int, ObjectType } from 'type-graphql';
import { DEFAULT_MEASURE, MEASURE_FIELDS } from '../../services/similarity/measure-choice.js';
import { connectionType } from '../connection/connection.type.js';
import { PageArgs } from '../connection/page.args.js';
import { DiseaseFilterInput } from '../entity/entity-filter.input.js';
import { Disease, Gene } from '../entity/kinds.type.js';
import { enumType } from '../enum-type.js';

export const MeasureEnum = enumType(
  'SimilarityMeasure',
  'A way to say how alike two diseases are.',
  Object.fromEntries(MEASURE_FIELDS.map(({ name, description }) => [name, description])),
);

@ObjectType({
  description: 'How alike two diseases are. A measure that is undefined for them is null, never 0.',
  simpleResolvers: true,
})
export class DiseaseSimilarity {
  @Field(() => Disease, { description: 'The first disease; in a list, the one that the list is of.' })
  a!: Disease;

  @Field(() => Disease, { description: 'The other disease.' })
  b!: Disease;

  @Field(() => MeasureEnum, { description: "The measure of `score`: a list's own, or else the default." })
  measure!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'In a list, its rank among all diseases, whatever the filters.',
  })
  rank?: number;

  @Field(() => Int, { nullable: true, description: 'In a list, how many share its rank, itself included.' })
  ties?: number;
}

@ObjectType({
  description: 'A gene through which information flows for both diseases.',
  simpleResolvers: true,
})
class GeneShare {
  @Field(() => Gene, { description: 'The gene.' })
  gene!: Gene;

  @Field(() => Float, { description: 'How much of `informationFlow` it is.' })
  contribution!: number;

  @Field(() => Float, { description: 'The same as a part of 1.' })
  share!: number;

  @Field(() => Boolean, {
    description: "Whether it is one of `a`'s own genes, and not only near them in the network.",
  })
  inA!: boolean;

  @Field(() => Boolean, { description: "Whether it is one of `b`'s own genes." })
  inB!: boolean;
}

@ObjectType({ simpleResolvers: true })
class SimilarityNote {
  @Field(() => String, {
    nullable: true,
    description: 'Why the list is empty, if the measure is undefined for the disease.',
  })
  note?: string;
}

export const GeneShareConnection = connectionType('GeneShare', () => GeneShare);
export const DiseaseSimilarityConnection = connectionType('DiseaseSimilarity', () => DiseaseSimilarity, {
  connectionFields: SimilarityNote,
});

@ArgsType()
export class SimilarDiseaseArgs extends PageArgs {
  @Field(() => MeasureEnum, {
    nullable: true,
    defaultValue: DEFAULT_MEASURE.name,
    description: 'What to rank by.',
  })
  measure?: string;

  @Field(() => DiseaseFilterInput, {
    nullable: true,
    description: 'Which diseases to show, with their global ranks.',
  })
  filter?: DiseaseFilterInput;

  @Field(() => Float, { nullable: true, description: 'Only those at least this similar.' })
  minScore?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Only those with at least this many direct genes. One gene says little.',
  })
  minGenes?: number;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Leave out its own ancestors and subtypes.',
  })
  excludeLineage?: boolean;

  @Field(() => Float, {
    nullable: true,
    description: 'Only terms that lie far from it in the ontology: of at most this Wang similarity.',
  })
  maxWang?: number;
}
