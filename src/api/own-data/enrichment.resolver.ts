import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { enrichment } from '../../services/own-data/enrichment.js';
import type { EnrichedDisease as Row } from '../../services/own-data/enrichment.js';
import { memberKind } from '../../services/traverse/disease-overlap.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { GraphLinkConnection } from '../traverse/subgraph.type.js';
import { EnrichmentArgs } from './enrichment.args.js';
import { EnrichedDisease, EnrichmentConnection } from './enrichment.type.js';

@Resolver(() => EnrichedDisease)
export class EnrichmentResolver {
  @Query(() => EnrichmentConnection, {
    nullable: true,
    description:
      'The diseases that are over-represented in your list, the smallest `p` first. Nothing is stored.',
  })
  enrichment(@Args(() => EnrichmentArgs) args: EnrichmentArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, ({ graph }) =>
      enrichment(graph, { ...args, kind: memberKind(args.kind) }),
    );
  }

  @FieldResolver(() => GraphLinkConnection, {
    description:
      "The k members that are known for it, in the list's order, each as the `subject` of its link.",
  })
  hits(@Root() row: Row, @Args(() => PageArgs) args: PageArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, () => row.hits());
  }
}
