import { Field, Float, Int, ObjectType } from 'type-graphql';
import { connectionType } from '../connection/connection.type.js';
import { Disease } from '../entity/kinds.type.js';
import { DroppedInput } from './dropped-input.type.js';

const LIST_SIZE = { description: 'n: the members of the list that take part.' };
const BACKGROUND_SIZE = { description: 'N: the members of the background that take part.' };

@ObjectType({
  description: 'One disease, tested for having more of a list than chance gives.',
  simpleResolvers: true,
})
export class EnrichedDisease {
  @Field(() => Disease, { description: 'The disease.' })
  disease!: Disease;

  @Field(() => Int, { description: 'k: the members of the list that are known for it.' })
  hitCount!: number;

  @Field(() => Int, LIST_SIZE)
  listSize!: number;

  @Field(() => Int, { description: 'K: the members of the background that are known for it.' })
  diseaseSize!: number;

  @Field(() => Int, BACKGROUND_SIZE)
  backgroundSize!: number;

  @Field(() => Float, { description: '(k / n) / (K / N).' })
  foldEnrichment!: number;

  @Field(() => Float, { description: 'The hypergeometric chance of at least k.' })
  p!: number;

  @Field(() => Float, {
    description: '`p` adjusted by Benjamini and Hochberg over all `testedCount` diseases.',
  })
  fdr!: number;
}

@ObjectType({ simpleResolvers: true })
class EnrichmentTotals {
  @Field(() => Int, LIST_SIZE)
  listSize!: number;

  @Field(() => Int, BACKGROUND_SIZE)
  backgroundSize!: number;

  @Field(() => Int, {
    description: 'The diseases that were tested, with those that have no hit and are not listed.',
  })
  testedCount!: number;

  @Field(() => [DroppedInput], { description: 'The names of `ids` that take no part, in their order.' })
  dropped!: DroppedInput[];

  @Field(() => [DroppedInput], {
    description: 'The names of `background` that take no part, in their order.',
  })
  droppedBackground!: DroppedInput[];
}

export const EnrichmentConnection = connectionType('Enrichment', () => EnrichedDisease, {
  connectionFields: EnrichmentTotals,
});
