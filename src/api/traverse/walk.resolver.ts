import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { findAnyEntity } from '../../services/traverse/find-any-entity.js';
import { neighbourhood } from '../../services/traverse/neighbourhood.js';
import { paths } from '../../services/traverse/paths.js';
import type { Path, PathList } from '../../services/traverse/paths.js';
import { subgraphOf } from '../../services/traverse/subgraph.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Subgraph } from './subgraph.type.js';
import { NeighbourhoodArgs, PathArgs } from './walk.args.js';
import { Neighbourhood, PathConnection } from './walk.type.js';

@Resolver(() => PathConnection)
export class WalkResolver {
  @Query(() => Neighbourhood, {
    nullable: true,
    description: 'What lies around any entity, as nodes and edges.',
  })
  async neighbourhood(
    @Args(() => NeighbourhoodArgs) args: NeighbourhoodArgs,
    @Ctx() context: Context,
  ): Promise<object> {
    const graph = await context.graph();
    return neighbourhood(graph, findAnyEntity(graph, args.id, args.kind), args);
  }

  @Query(() => PathConnection, {
    nullable: true,
    description:
      'The short paths between any two entities, the heaviest first. Links are followed either way.',
  })
  paths(@Args(() => PathArgs) args: PathArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, ({ graph }, needed) => {
      const [from, to] = [
        findAnyEntity(graph, args.from, args.fromKind),
        findAnyEntity(graph, args.to, args.toKind),
      ];
      return paths(graph, [from, to], args, needed);
    });
  }

  @FieldResolver(() => Subgraph, { description: 'The two ends and the paths of this page, ready to draw.' })
  subgraph(@Root() { graph, ends, nodes }: PathList & { nodes: Path[] }): Promise<object> {
    return subgraphOf(
      graph,
      ends,
      nodes.flatMap((path) => path.links),
    );
  }
}
