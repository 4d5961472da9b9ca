import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { Resolution as Row } from '../../domain/resolution.js';
import { candidatesOf, resolveName } from '../../services/find/find-entity.js';
import { search } from '../../services/find/list-entities.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { asKind } from '../entity/kinds.type.js';
import { Resolution, SearchArgs, SearchHitConnection } from './find.type.js';

/** Fuzzy matching takes a millisecond or two a name, which a list of thousands must not pay. */
const MOST_SUGGESTED = 200;

@Resolver(() => Resolution)
export class FindResolver {
  @Query(() => SearchHitConnection, {
    description:
      'Autocomplete: the best 200 matches, by id, then name, synonym, prefix, words and near misses.',
  })
  search(@Args(() => SearchArgs) args: SearchArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, ({ graph }) => search(graph, args.text, args.kinds));
  }

  @Query(() => [Resolution], { description: 'What each name of a list means, in the order given.' })
  async resolve(
    @Arg('kind', () => KindEnum, { description: 'What the names are of.' }) kind: Kind,
    @Arg('names', () => [String], { description: 'Up to 20,000 names, symbols or ids.' }) names: string[],
    @Ctx() context: Context,
  ): Promise<object[]> {
    const graph = await context.graph();
    let unmatched = 0;
    return names.map((name) => {
      const row = resolveName(graph, kind, name);
      const suggest = row.status === 'UNMATCHED' && unmatched++ < MOST_SUGGESTED;
      return { ...row, match: row.match && asKind(row.match, kind), suggestFor: suggest && kind };
    });
  }

  @FieldResolver(() => [EntityType], {
    description: `What an UNMATCHED name is near, best first. Only the first ${MOST_SUGGESTED} such names of a list get any.`,
  })
  async suggestions(
    @Root() row: Row & { suggestFor?: Kind | false },
    @Ctx() context: Context,
  ): Promise<object[]> {
    return row.suggestFor ? candidatesOf(await context.graph(), row.suggestFor, row) : [];
  }
}
