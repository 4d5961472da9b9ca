import { Args, ArgsType, Ctx, Field, FieldResolver, Float, ObjectType, Resolver, Root } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { arrangeEntities } from '../../services/find/list-entities.js';
import { annotations, interactors } from '../../services/links/packed-neighbours.js';
import { connectionType } from '../connection/connection.type.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { EntityFilterInput } from '../entity/entity-filter.input.js';
import { entityListArgs } from '../entity/entity-list.args.js';
import type { EntityListArgs } from '../entity/entity-list.args.js';
import { BiologicalProcess, CONNECTION_OF_KIND, Gene } from '../entity/kinds.type.js';

@ObjectType({ simpleResolvers: true })
class Interaction {
  @Field(() => Float, { description: 'The weight as the network gives it; 1 in an unweighted one.' })
  weight!: number;

  @Field(() => String, { description: "The network's source." })
  network!: string;
}

@ArgsType()
class InteractorArgs extends PageArgs {
  @Field(() => String, {
    nullable: true,
    description: "A network's source; by default the one with the most links.",
  })
  network?: string;

  @Field(() => Float, { nullable: true, description: 'Only links of at least this weight.' })
  minWeight?: number;

  @Field(() => EntityFilterInput, { nullable: true, description: 'Which genes to keep.' })
  filter?: EntityFilterInput;
}

const InteractorConnection = connectionType('Interactor', () => Gene, { edgeFields: Interaction });
const ProcessConnection = connectionType('BiologicalProcess', () => BiologicalProcess);
const GeneListArgs = entityListArgs('GENE');

@Resolver(() => Gene)
export class GeneResolver {
  @FieldResolver(() => InteractorConnection, {
    description: 'Its neighbours in a gene network, heaviest first.',
  })
  interactors(
    @Root() gene: Entity,
    @Args(() => InteractorArgs) args: InteractorArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(
      context,
      args,
      ({ graph }) => interactors(graph, gene.id, args),
      (row) => ({ ...row, node: row.entity }),
    );
  }

  @FieldResolver(() => ProcessConnection, { description: 'Its GO biological processes, by name.' })
  processes(
    @Root() gene: Entity,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, ({ graph }) => annotations(graph, gene.id));
  }
}

@Resolver(() => BiologicalProcess)
export class ProcessResolver {
  @FieldResolver(() => CONNECTION_OF_KIND.GENE, { description: 'The genes that are annotated to it.' })
  genes(
    @Root() process: Entity,
    @Args(() => GeneListArgs) args: EntityListArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, async ({ graph }) =>
      arrangeEntities(graph, 'GENE', await annotations(graph, process.id), args),
    );
  }
}
