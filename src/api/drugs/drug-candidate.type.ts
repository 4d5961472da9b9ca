import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { DrugRoute } from '../../services/drugs/drug-support.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { Disease, Drug } from '../entity/kinds.type.js';
import { enumType } from '../enum-type.js';
import { Place } from '../own-data/gene-list.type.js';
import { GraphLink } from '../traverse/subgraph.type.js';

export const DrugRouteEnum = enumType<DrugRoute>('DrugRoute', 'How a path leads from a drug to a disease.', {
  SIMILAR_DISEASE: 'The drug is known for a similar disease.',
  TARGET: 'The drug acts on a gene of the disease. Mere binding does not count.',
});

@ObjectType({
  description: 'A hypothesis: a drug that is not known for a disease or its subtypes.',
  simpleResolvers: true,
})
export class DrugCandidate extends Place {
  @Field(() => Drug, { description: 'The drug.' })
  drug!: Drug;

  @Field(() => Float, { description: 'The sum of its `support`. Higher is likelier; it is no probability.' })
  score!: number;

  @Field(() => Boolean, {
    description: 'Whether it is known for similar diseases, and in all of them only relieves symptoms.',
  })
  symptomatic!: boolean;

  @Field(() => [Disease], {
    description: 'The broader diseases that it is known for, which make it less new.',
  })
  knownForParents!: Disease[];
}

@ObjectType({ description: 'One path from a drug to a disease.', simpleResolvers: true })
class DrugSupport {
  @Field(() => DrugRouteEnum, { description: 'Which way it goes.' })
  route!: DrugRoute;

  @Field(() => EntityType, { description: 'The similar disease, or the gene.' })
  through!: EntityType;

  @Field(() => Float, { description: 'How much of the score it is.' })
  contribution!: number;

  @Field(() => Float, { nullable: true, description: 'How similar the disease is; null for a target.' })
  similarity?: number;

  @Field(() => Boolean, {
    description: 'Whether a source says that the drug only relieves the symptoms of that disease.',
  })
  symptomatic!: boolean;

  @Field(() => [GraphLink], { description: 'Its known links, from the drug on.' })
  links!: GraphLink[];
}

@ObjectType({ description: 'A similar disease that lends its drugs.', simpleResolvers: true })
class NearDisease {
  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;

  @Field(() => Float, { description: 'How similar it is.' })
  similarity!: number;
}

@ObjectType({ simpleResolvers: true })
class DrugRankingFields {
  @Field(() => String, { description: 'What a reader must be told. Show it beside the list.' })
  caveat!: string;

  @Field(() => Int, { description: 'How many are ranked before filters: what a rank is out of.' })
  rankedCount!: number;

  @Field(() => [NearDisease], {
    description: 'The most similar diseases with a drug, but for its own ancestors and subtypes.',
  })
  nearestDiseases!: NearDisease[];
}

export const DrugSupportConnection = connectionType('DrugSupport', () => DrugSupport);
export const DrugCandidateConnection = connectionType('DrugCandidate', () => DrugCandidate, {
  connectionFields: DrugRankingFields,
});
