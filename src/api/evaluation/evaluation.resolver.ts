import { Args, ArgsType, Ctx, Field, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { ProtocolName } from '../../domain/accuracy.js';
import type { Kind } from '../../domain/kind.js';
import { evaluationFor, savedEvaluations } from '../../services/evaluate/saved-evaluations.js';
import type { PredictionList } from '../../services/predict/predict.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { KindEnum } from '../entity/kind.enum.js';
import { MethodEnum } from '../prediction/prediction.args.js';
import { PredictionConnection } from '../prediction/prediction.type.js';
import { Evaluation, EvaluationConnection, ProtocolEnum, toEvaluation } from './evaluation.type.js';

@ArgsType()
class EvaluationArgs extends PageArgs {
  @Field(() => KindEnum, { nullable: true, description: 'Only those of this kind of RNA.' })
  kind?: Kind;

  @Field(() => MethodEnum, { nullable: true, description: 'Only those of this method.' })
  method?: string;

  @Field(() => ProtocolEnum, { nullable: true, description: 'Only those under this protocol.' })
  protocol?: ProtocolName;
}

@Resolver(() => PredictionConnection)
export class EvaluationResolver {
  @Query(() => EvaluationConnection, { description: 'The saved evaluations, by kind, method and protocol.' })
  evaluations(@Args(() => EvaluationArgs) args: EvaluationArgs, @Ctx() context: Context): Promise<Page> {
    const filters = (['kind', 'method', 'protocol'] as const).filter((name) => args[name] != null);
    return paginate(context, args, async (view) =>
      (await savedEvaluations(view))
        .filter((saved) => filters.every((name) => saved[name] === args[name]))
        .map(toEvaluation),
    );
  }

  @FieldResolver(() => Evaluation, {
    nullable: true,
    description:
      "How far to trust this ranking: a saved evaluation of its method on the graph's own links, a current one " +
      'before a stale one and a hold-out before folds. For a disease with no known RNA, only one that held out ' +
      'whole diseases. Null if none is saved, or if the ranking has seeds of its own.',
  })
  async evaluation(@Root() list: PredictionList, @Ctx() context: Context): Promise<Evaluation | undefined> {
    const saved = await evaluationFor(await context.view(), list);
    return saved && toEvaluation(saved);
  }
}
