import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { drugsForDisease, drugsForList } from '../../services/drugs/drug-candidates.js';
import type { DrugCandidate as Row } from '../../services/drugs/drug-candidates.js';
import type { GeneList as List } from '../../services/own-data/gene-list.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Disease } from '../entity/kinds.type.js';
import { GeneList } from '../own-data/gene-list.type.js';
import { DiseaseDrugArgs, DrugArgs, DrugSupportArgs } from './drug-candidate.args.js';
import { DrugCandidate, DrugCandidateConnection, DrugSupportConnection } from './drug-candidate.type.js';

const CANDIDATES = {
  description:
    'Hypotheses: the drugs of similar diseases, and those that act on its genes, the likeliest first.',
};

@Resolver(() => Disease)
class DiseaseDrugsResolver {
  @FieldResolver(() => DrugCandidateConnection, CANDIDATES)
  drugCandidates(
    @Root() disease: Entity,
    @Args(() => DiseaseDrugArgs) args: DiseaseDrugArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => drugsForDisease(view, disease, args));
  }
}

@Resolver(() => GeneList)
class ListDrugsResolver {
  @FieldResolver(() => DrugCandidateConnection, CANDIDATES)
  drugCandidates(
    @Root() list: List,
    @Args(() => DrugArgs) args: DrugArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, (view) => drugsForList(view, list, args));
  }
}

@Resolver(() => DrugCandidate)
class DrugCandidateResolver {
  @FieldResolver(() => DrugSupportConnection, {
    description: 'Its paths, largest first. They add up to its score.',
  })
  support(
    @Root() row: Row,
    @Args(() => DrugSupportArgs) args: DrugSupportArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return paginate(context, args, () => row.support.filter(({ route }) => route === (args.route ?? route)));
  }
}

export const drugResolvers = [DiseaseDrugsResolver, ListDrugsResolver, DrugCandidateResolver];
