import { Arg, Args, Ctx, FieldResolver, Float, ID, Query, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { findEntity } from '../../services/find/find-entity.js';
import { genesOfPair, measurePair, whyUndefined } from '../../services/similarity/disease-similarity.js';
import type { DiseasePair } from '../../services/similarity/disease-similarity.js';
import { DEFAULT_MEASURE, MEASURE_FIELDS } from '../../services/similarity/measure-choice.js';
import { similarDiseases } from '../../services/similarity/similar-diseases.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Disease } from '../entity/kinds.type.js';
import {
  DiseaseSimilarity,
  DiseaseSimilarityConnection,
  GeneShareConnection,
  MeasureEnum,
  SimilarDiseaseArgs,
} from './disease-similarity.type.js';

const DISEASE = { description: 'An id or an unambiguous name.' };

@Resolver(() => DiseaseSimilarity)
class DiseaseSimilarityResolver {
  @Query(() => DiseaseSimilarity, { nullable: true, description: 'The similarity of any two diseases.' })
  async diseaseSimilarity(
    @Arg('a', () => ID, DISEASE) first: string,
    @Arg('b', () => ID, DISEASE) second: string,
    @Ctx() context: Context,
  ): Promise<DiseasePair> {
    const view = await context.view();
    const [a, b] = [first, second].map((text) => findEntity(view.graph, 'DISEASE', text));
    return { view, a, b, measure: DEFAULT_MEASURE.name };
  }

  @FieldResolver(() => Float, { nullable: true, description: 'The value of `measure`.' })
  score(@Root() pair: DiseasePair): Promise<number | undefined> {
    return measurePair(pair, pair.measure);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Why a measure is null, if it is.' })
  undefinedReason(
    @Root() { view, a, b }: DiseasePair,
    @Arg('measure', () => MeasureEnum, { defaultValue: 'INF_DIS_SIM', description: 'Which.' })
    measure: string,
  ): Promise<string | undefined> {
    return whyUndefined(view, [a, b], measure);
  }

  @FieldResolver(() => GeneShareConnection, {
    description: 'The genes that carry `informationFlow`, largest first. They add up to it.',
  })
  genes(
    @Root() pair: DiseasePair,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => genesOfPair(args.after ? view : pair.view, pair.a, pair.b));
  }
}

const measureResolvers = MEASURE_FIELDS.map(({ name, field, description }): ClassType => {
  @Resolver(() => DiseaseSimilarity)
  class MeasureResolver {
    @FieldResolver(() => Float, { nullable: true, description })
    [field](@Root() pair: DiseasePair): Promise<number | undefined> {
      return measurePair(pair, name);
    }
  }
  return MeasureResolver;
});

@Resolver(() => Disease)
class SimilarDiseasesResolver {
  @FieldResolver(() => DiseaseSimilarityConnection, {
    description: 'The other diseases, the most similar first, each as `b`.',
  })
  similarDiseases(
    @Root() disease: Entity,
    @Args(() => SimilarDiseaseArgs) args: SimilarDiseaseArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view, needed) => similarDiseases(view, disease, args, needed));
  }
}

export const diseaseSimilarityResolvers = [
  DiseaseSimilarityResolver,
  ...measureResolvers,
  SimilarDiseasesResolver,
];
