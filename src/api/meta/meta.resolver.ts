import { Ctx, FieldResolver, Mutation, Query, Resolver } from 'type-graphql';
import { RELEASE } from '../../domain/release.js';
import { scoringProgress } from '../../services/score/score.js';
import type { Context } from '../context.js';
import { authorise } from '../write/authorise.js';
import { toCounts } from './counts.type.js';
import { Meta, ScoringProgress } from './meta.type.js';

@Resolver(() => Meta)
export class MetaResolver {
  @Query(() => Meta, { description: 'What the answers rest on.' })
  async meta(@Ctx() context: Context): Promise<Meta> {
    const { graph, run, scoresStale } = await context.view();
    const { sources, counts } = graph.manifest;
    return {
      version: RELEASE,
      dataVersion: graph.version,
      demo: sources.some((source) => source.demo),
      scoresStale,
      scoreRun: run && {
        ...run,
        ...run.parameters,
        network: run.network,
        number: run.id,
        dataVersion: run.version,
      },
      counts: toCounts(counts),
      sources,
    };
  }

  @FieldResolver(() => ScoringProgress, {
    nullable: true,
    description: 'The run that is under way, in any process; null if none is. Ask again to follow it.',
  })
  scoring(@Ctx() context: Context): Promise<ScoringProgress | undefined> {
    return scoringProgress(context.app);
  }

  @Mutation(() => Meta, {
    description:
      'Starts a score run and returns at once. Needs the write token. Follow `meta.scoring` until ' +
      '`meta.scoreRun.number` has risen. Stages whose inputs are unchanged are kept.',
  })
  rescore(@Ctx() context: Context): Promise<Meta> {
    authorise(context);
    context.app.upkeep.rescore({ always: true });
    return this.meta(context);
  }
}
