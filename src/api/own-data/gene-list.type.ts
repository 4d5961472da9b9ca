import { Field, Float, Int, ObjectType } from 'type-graphql';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { Disease, Gene } from '../entity/kinds.type.js';
import { GraphLink } from '../traverse/subgraph.type.js';
import { DroppedInput } from './dropped-input.type.js';

@ObjectType({ description: 'Your genes as a disease of their own, for one request.', simpleResolvers: true })
export class GeneList {
  @Field(() => [Gene], { description: 'The genes that take part, in the order given.' })
  genes!: Gene[];

  @Field(() => [DroppedInput], {
    description: 'The other names. NO_LINKS is neither a disease nor a network link.',
  })
  dropped!: DroppedInput[];
}

@ObjectType({ simpleResolvers: true })
export class Place {
  @Field(() => Int, { description: 'One more than the number that score higher, whatever the filters.' })
  rank!: number;

  @Field(() => Int, { description: 'How many share its rank, itself included.' })
  ties!: number;
}

@ObjectType({ description: 'A disease, and how like it a gene list is.', simpleResolvers: true })
export class GeneListMatch extends Place {
  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;

  @Field(() => Float, { description: 'The value of the measure.' })
  score!: number;
}

@ObjectType({ description: 'One named part of a score.', simpleResolvers: true })
export class Ingredient {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'What it measures.' })
  description?: string;

  @Field(() => Float, { description: 'How much of the score it is.' })
  contribution!: number;
}

@ObjectType({
  description: 'A hypothesis: an RNA for the disease that a gene list stands for.',
  simpleResolvers: true,
})
export class GeneListCandidate extends Place {
  @Field(() => EntityType, { description: 'The RNA.' })
  candidate!: EntityType;

  @Field(() => Float, { description: 'Its CONSENSUS score. Higher is likelier; it is no probability.' })
  score!: number;

  @Field(() => Float, { description: 'How many times the list raises its odds over what its fame gives.' })
  lift!: number;
}

@ObjectType({ description: 'A known disease of an RNA that is like the gene list.', simpleResolvers: true })
class GeneListGround {
  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;

  @Field(() => Float, { description: 'How much of the score it carries.' })
  contribution!: number;

  @Field(() => GraphLink, { description: "The RNA's link to it." })
  link!: GraphLink;
}

export const GeneListMatchConnection = connectionType('GeneListMatch', () => GeneListMatch);
export const GeneListCandidateConnection = connectionType('GeneListCandidate', () => GeneListCandidate);
export const GeneListGroundConnection = connectionType('GeneListGround', () => GeneListGround);
