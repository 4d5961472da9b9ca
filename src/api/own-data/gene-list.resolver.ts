import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { diseasesNearList, readGeneList, sharedGenes } from '../../services/own-data/gene-list.js';
import type { GeneList as List, ListMatch } from '../../services/own-data/gene-list.js';
import { LONGEST_LIST } from '../../services/own-data/read-list.js';
import { rnasNearList } from '../../services/own-data/rnas-near-list.js';
import type { ListCandidate } from '../../services/own-data/rnas-near-list.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { CONNECTION_OF_KIND } from '../entity/kinds.type.js';
import { ListCandidateArgs, ListMatchArgs } from './gene-list.args.js';
import {
  GeneList,
  GeneListCandidate,
  GeneListCandidateConnection,
  GeneListGroundConnection,
  GeneListMatch,
  GeneListMatchConnection,
  Ingredient,
} from './gene-list.type.js';

@Resolver(() => GeneList)
class GeneListResolver {
  @Query(() => GeneList, {
    nullable: true,
    description: 'Treats your genes as a disease. Nothing is stored.',
  })
  async geneList(
    @Arg('genes', () => [ID], {
      description: `Up to ${LONGEST_LIST} ids or symbols of protein-coding genes.`,
    })
    genes: string[],
    @Ctx() context: Context,
  ): Promise<List> {
    return readGeneList(await context.view(), genes, context.request.signal);
  }

  @FieldResolver(() => GeneListMatchConnection, { description: 'The diseases, the most similar first.' })
  similarDiseases(
    @Root() list: List,
    @Args(() => ListMatchArgs) args: ListMatchArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => diseasesNearList(view, list, args));
  }

  @FieldResolver(() => GeneListCandidateConnection, { description: 'The RNAs, the likeliest first.' })
  predictions(
    @Root() list: List,
    @Args(() => ListCandidateArgs) args: ListCandidateArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => rnasNearList(view, list, args));
  }
}

@Resolver(() => GeneListMatch)
class GeneListMatchResolver {
  @FieldResolver(() => CONNECTION_OF_KIND.GENE, {
    description: "The list's genes that are the disease's own or, where it has none, its subtypes'. By name.",
  })
  sharedGenes(
    @Root() row: ListMatch,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => sharedGenes(view, row));
  }
}

@Resolver(() => GeneListCandidate)
class GeneListCandidateResolver {
  @FieldResolver(() => [Ingredient], {
    description: 'The parts of its score, largest first. They add up to it.',
  })
  support(@Root() row: ListCandidate): Ingredient[] {
    return row.support();
  }

  @FieldResolver(() => GeneListGroundConnection, {
    description: 'The known links that carry its lift, strongest first.',
  })
  grounds(
    @Root() row: ListCandidate,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, () => row.grounds());
  }
}

export const geneListResolvers = [GeneListResolver, GeneListMatchResolver, GeneListCandidateResolver];
