import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { findEntity } from '../../services/find/find-entity.js';
import { diseaseOverlap, memberKind, sharedEntities } from '../../services/traverse/disease-overlap.js';
import type { DiseaseOverlap as Row } from '../../services/traverse/disease-overlap.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { DiseaseOverlap, OverlapArgs, SharedArgs, SharedEntityConnection } from './overlap.type.js';

@Resolver(() => DiseaseOverlap)
export class OverlapResolver {
  @Query(() => DiseaseOverlap, {
    nullable: true,
    description: 'The genes, RNAs or drugs that two diseases share.',
  })
  async diseaseOverlap(@Args(() => OverlapArgs) args: OverlapArgs, @Ctx() context: Context): Promise<Row> {
    const graph = await context.graph();
    const [a, b] = [args.a, args.b].map((text) => findEntity(graph, 'DISEASE', text));
    return diseaseOverlap(graph, { ...args, a, b, kind: memberKind(args.kind) });
  }

  @FieldResolver(() => SharedEntityConnection, { description: 'Those that are known for both.' })
  shared(@Root() row: Row, @Args(() => SharedArgs) args: SharedArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, ({ graph }) => sharedEntities(graph, row, args));
  }
}
