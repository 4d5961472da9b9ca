import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { RNA_KINDS } from '../../domain/kind.js';
import { findEntity } from '../../services/find/find-entity.js';
import {
  diseasePairs,
  rnaKind,
  rnaSimilarity,
  similarRnas,
} from '../../services/similarity/rna-similarity.js';
import type { RnaSimilarity as Row } from '../../services/similarity/rna-similarity.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { TYPE_OF_KIND } from '../entity/kinds.type.js';
import {
  DiseasePairConnection,
  RnaPairArgs,
  RnaSimilarity,
  RnaSimilarityConnection,
  SimilarRnaArgs,
} from './rna-similarity.type.js';

@Resolver(() => RnaSimilarity)
class RnaSimilarityResolver {
  @Query(() => RnaSimilarity, { nullable: true, description: 'The similarity of any two RNAs of one kind.' })
  async rnaSimilarity(
    @Args(() => RnaPairArgs) { kind, a, b }: RnaPairArgs,
    @Ctx() context: Context,
  ): Promise<Row> {
    const view = await context.view();
    const [first, second] = [a, b].map((text) => findEntity(view.graph, rnaKind(kind), text));
    return rnaSimilarity(view, first, second);
  }

  @FieldResolver(() => DiseasePairConnection, {
    description: 'The disease pairs that carry it, largest first. They add up to it.',
  })
  diseasePairs(
    @Root() { a, b }: Row,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => diseasePairs(view, a, b));
  }
}

const similarRnaResolvers = RNA_KINDS.map((kind): ClassType => {
  @Resolver(() => TYPE_OF_KIND[kind])
  class SimilarRnaResolver {
    @FieldResolver(() => RnaSimilarityConnection, {
      description: 'The RNAs of its kind, by the likeness of their disease profiles.',
    })
    similarRnas(
      @Root() rna: Entity,
      @Args(() => SimilarRnaArgs) args: SimilarRnaArgs,
      @Ctx() context: Context,
    ): Promise<Page> {
      return paginate(context, args, (view, needed) => similarRnas(view, rna, args, needed));
    }
  }
  return SimilarRnaResolver;
});

export const rnaSimilarityResolvers = [RnaSimilarityResolver, ...similarRnaResolvers];
