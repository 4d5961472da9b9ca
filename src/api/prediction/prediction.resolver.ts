import { Arg, Args, Ctx, FieldResolver, Float, Int, Resolver, Root } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { rerank } from '../../services/predict/predict.js';
import { knownRelatives, liftOf } from '../../services/predict/prediction.js';
import type { Prediction as Row } from '../../services/predict/prediction.js';
import { pathCountOf, supportOf } from '../../services/predict/support.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Disease } from '../entity/kinds.type.js';
import { MethodEnum } from './prediction.args.js';
import { Prediction } from './prediction.type.js';
import { SupportConnection } from './support.type.js';

@Resolver(() => Prediction)
export class PredictionResolver {
  @FieldResolver(() => SupportConnection, {
    description:
      "The parts of its score, largest first; over all pages they add up to it. CLUSTER's are the candidate's " +
      "known diseases with the paths through them, RWR's the seeds, and the default method's its ingredients.",
  })
  support(@Root() row: Row, @Args(() => PageArgs) args: PageArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, (view) => supportOf(args.after ? view : row.view, row, 'explain'));
  }

  @FieldResolver(() => SupportConnection, {
    description:
      "The known links that point to it, strongest first, each with its claims: the candidate's other diseases, " +
      "and the disease's other RNAs. Unlike `support`, they need not add up to the score.",
  })
  grounds(@Root() row: Row, @Args(() => PageArgs) args: PageArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, (view) => supportOf(args.after ? view : row.view, row, 'grounds'));
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'The number of paths behind a CLUSTER score; else null.',
  })
  clusterCount(@Root() row: Row): Promise<number | undefined> {
    return pathCountOf(row);
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description:
      'How many times its odds exceed what the fame of both ends predicts. Null for other methods than the default.',
  })
  lift(@Root() row: Row): Promise<number | undefined> {
    return liftOf(row);
  }

  @FieldResolver(() => [Disease], {
    description: 'The subtypes of the disease that the candidate is known for.',
  })
  knownForSubtypes(@Root() row: Row): Promise<Entity[]> {
    return knownRelatives(row, 'subtypes');
  }

  @FieldResolver(() => [Disease], { description: 'The broader diseases that the candidate is known for.' })
  knownForParents(@Root() row: Row): Promise<Entity[]> {
    return knownRelatives(row, 'parents');
  }

  @FieldResolver(() => Prediction, {
    nullable: true,
    description: "The same pair in another method's ranking.",
  })
  by(
    @Root() row: Row,
    @Arg('method', () => MethodEnum, { description: 'The other method.' }) method: string,
  ): Promise<Row | undefined> {
    return rerank(row, { method, seeds: undefined });
  }

  @FieldResolver(() => Prediction, {
    nullable: true,
    description: 'The same pair without `whatIf` and `seeds`.',
  })
  baseline(@Root() row: Row): Promise<Row | undefined> {
    return rerank(row, { method: row.method, whatIf: undefined, seeds: undefined });
  }
}
