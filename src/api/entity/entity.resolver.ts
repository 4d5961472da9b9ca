import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import { KINDS } from '../../domain/kind.js';
import type { Kind } from '../../domain/kind.js';
import { findEntity, KIND_NAMES, resolveName } from '../../services/find/find-entity.js';
import { listEntities } from '../../services/find/list-entities.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { entityListArgs } from './entity-list.args.js';
import type { EntityListArgs } from './entity-list.args.js';
import { asKind, CONNECTION_OF_KIND, TYPE_OF_KIND } from './kinds.type.js';

/** The three root fields of a kind, such as `gene`, `genesById` and `genes`. */
function entityResolver(kind: Kind): ClassType {
  const type = TYPE_OF_KIND[kind];
  const field = type.name[0].toLowerCase() + type.name.slice(1);
  const listArgs = entityListArgs(kind);

  @Resolver()
  class EntityResolver {
    @Query(() => type, {
      name: field,
      nullable: true,
      description: `One ${KIND_NAMES[kind]}. An unknown or ambiguous name gives null, and an error with suggestions.`,
    })
    async one(
      @Arg('id', () => ID, { description: 'An id, a cross-reference or an unambiguous name.' }) id: string,
      @Ctx() context: Context,
    ): Promise<object> {
      return asKind(findEntity(await context.graph(), kind, id), kind);
    }

    @Query(() => [type], {
      name: `${field}sById`,
      nullable: 'items',
      description:
        'Many at once, in the order given. Null stands for one that does not match; `resolve` says why.',
    })
    async many(
      @Arg('ids', () => [ID], { description: 'Ids, cross-references or unambiguous names.' }) ids: string[],
      @Ctx() context: Context,
    ): Promise<(object | undefined)[]> {
      const graph = await context.graph();
      return ids.map((id) => resolveName(graph, kind, id).match).map((match) => match && asKind(match, kind));
    }

    @Query(() => CONNECTION_OF_KIND[kind], { name: `${field}s`, description: `Every ${KIND_NAMES[kind]}.` })
    all(@Args(() => listArgs) args: EntityListArgs, @Ctx() context: Context): Promise<Page> {
      return paginate(
        context,
        args,
        ({ graph }) => listEntities(graph, kind, args),
        (entity) => ({ node: asKind(entity, kind) }),
      );
    }
  }
  return EntityResolver;
}

export const entityResolvers = KINDS.map(entityResolver);
