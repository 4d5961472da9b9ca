import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import type { CandidateKind } from '../../domain/kind.js';
import { candidateKind } from '../../services/predict/method-choice.js';
import { predict } from '../../services/predict/predict.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Disease, TYPE_OF_KIND } from '../entity/kinds.type.js';
import { CandidateArgs, PredictedDiseaseArgs } from './prediction.args.js';
import { PredictionConnection } from './prediction.type.js';

@Resolver(() => Disease)
class CandidatesResolver {
  @FieldResolver(() => PredictionConnection, {
    description: 'The RNAs or genes that are not known for it or for a subtype, the likeliest first.',
  })
  predictions(
    @Root() entity: Entity,
    @Args(() => CandidateArgs) args: CandidateArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    const options = { ...args, kind: candidateKind(args.kind) };
    return paginate(context, args, (view, needed) =>
      predict(view, { of: 'disease', entity }, options, needed),
    );
  }
}

function diseasesResolver(kind: CandidateKind): ClassType {
  @Resolver(() => TYPE_OF_KIND[kind])
  class DiseasesResolver {
    @FieldResolver(() => PredictionConnection, {
      description:
        'The diseases that it is not known for, directly or through a subtype, the likeliest first.',
    })
    predictedDiseases(
      @Root() entity: Entity,
      @Args(() => PredictedDiseaseArgs) args: PredictedDiseaseArgs,
      @Ctx() context: Context,
    ): Promise<Page> {
      return paginate(context, args, (view, needed) =>
        predict(view, { of: 'candidate', entity }, { ...args, kind }, needed),
      );
    }
  }
  return DiseasesResolver;
}

export const predictionsResolvers = [
  CandidatesResolver,
  ...(['LNCRNA', 'MIRNA', 'GENE'] as const).map(diseasesResolver),
];
