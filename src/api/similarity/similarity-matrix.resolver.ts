import { Arg, Ctx, Field, Float, ID, ObjectType, Query, Resolver } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { DEFAULT_MEASURE } from '../../services/similarity/measure-choice.js';
import { rnaKind } from '../../services/similarity/rna-similarity.js';
import { diseaseMatrix, LARGEST_MATRIX, rnaMatrix } from '../../services/similarity/similarity-matrix.js';
import type { Context } from '../context.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { MeasureEnum } from './disease-similarity.type.js';

@ObjectType({ description: 'The similarities of all pairs of a list.', simpleResolvers: true })
class SimilarityMatrix {
  @Field(() => [EntityType], { description: 'Its rows and its columns, in the order given.' })
  entities!: EntityType[];

  @Field(() => [[Float]], {
    nullable: 'items',
    description: 'Symmetric. An undefined value is null, never 0.',
  })
  values!: (number | null)[][];

  @Field(() => [String], { description: 'A sentence for each entity whose row is null.' })
  undefinedReasons!: string[];
}

const IDS = { description: `Up to ${LARGEST_MATRIX} ids or unambiguous names.` };

@Resolver()
export class SimilarityMatrixResolver {
  @Query(() => SimilarityMatrix, {
    nullable: true,
    description: 'The similarity matrix of a list of diseases.',
  })
  async diseaseSimilarityMatrix(
    @Arg('ids', () => [ID], IDS) ids: string[],
    @Arg('measure', () => MeasureEnum, {
      nullable: true,
      defaultValue: DEFAULT_MEASURE.name,
      description: 'Which measure.',
    })
    measure: string | null,
    @Ctx() context: Context,
  ): Promise<object> {
    return diseaseMatrix(await context.view(), ids, measure, context.request.signal);
  }

  @Query(() => SimilarityMatrix, {
    nullable: true,
    description: 'The similarity matrix of a list of RNAs of one kind.',
  })
  async rnaSimilarityMatrix(
    @Arg('kind', () => KindEnum, { description: 'LNCRNA or MIRNA.' }) kind: Kind,
    @Arg('ids', () => [ID], IDS) ids: string[],
    @Ctx() context: Context,
  ): Promise<object> {
    return rnaMatrix(await context.view(), rnaKind(kind), ids, context.request.signal);
  }
}
