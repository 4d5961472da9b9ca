import { Arg, Args, Ctx, FieldResolver, Float, Int, Query, Resolver, Root } from 'type-graphql';
import { evidenceOf } from '../../services/links/evidence.js';
import {
  clusterOfPair,
  findPair,
  linksOfPair,
  predictionOfPair,
  walkOfPair,
} from '../../services/predict/pair.js';
import type { Pair as Row } from '../../services/predict/pair.js';
import type { Prediction as PredictionRow } from '../../services/predict/prediction.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { ClaimConnection } from '../evidence/claim.type.js';
import { evidencePage } from '../evidence/evidence-page.js';
import { INCLUDE_DESCENDANTS, Pair, PairArgs, PairEvidenceArgs } from './pair.type.js';
import { MethodEnum } from './prediction.args.js';
import { Prediction } from './prediction.type.js';

const CODING_GENES = {
  nullable: true,
  defaultValue: true,
  description:
    "Whether coding genes join an RNA's network. A coding gene's always has them, and the lncRNAs.",
};

@Resolver(() => Pair)
export class PairResolver {
  @Query(() => Pair, { nullable: true, description: 'One candidate and one disease, linked or not.' })
  async pair(
    @Args(() => PairArgs) { kind, candidate, disease }: PairArgs,
    @Ctx() context: Context,
  ): Promise<Row> {
    return findPair(await context.graph(), kind, candidate, disease);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a claim links them.' })
  async known(
    @Root() pair: Row,
    @Arg('includeDescendants', () => Boolean, INCLUDE_DESCENDANTS) includeDescendants: boolean | null,
    @Ctx() context: Context,
  ): Promise<boolean> {
    return (await linksOfPair(await context.graph(), pair, includeDescendants)).length > 0;
  }

  @FieldResolver(() => ClaimConnection, {
    description: "The claims that link them. Each one's `object` is the annotated term.",
  })
  evidence(
    @Root() pair: Row,
    @Args(() => PairEvidenceArgs) args: PairEvidenceArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return evidencePage(context, args, async ({ graph }) =>
      evidenceOf(graph, pair.type, await linksOfPair(graph, pair, args.includeDescendants)),
    );
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description:
      "The links between the candidate's diseases and the disease's genes, counted live. A known pair's own " +
      'link is left out. Null for a drug.',
  })
  async clusterCount(
    @Root() pair: Row,
    @Arg('codingGenes', () => Boolean, CODING_GENES) codingGenes: boolean | null,
    @Ctx() context: Context,
  ): Promise<number | undefined> {
    return (await clusterOfPair(await context.graph(), pair, codingGenes ?? true))?.count;
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: 'The count times the sum of the inverses of both degrees.',
  })
  async clusterScore(
    @Root() pair: Row,
    @Arg('codingGenes', () => Boolean, CODING_GENES) codingGenes: boolean | null,
    @Ctx() context: Context,
  ): Promise<number | undefined> {
    return (await clusterOfPair(await context.graph(), pair, codingGenes ?? true))?.score;
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: "The share of its time that a walk from the disease's known RNAs spends at the candidate.",
  })
  async rwr(@Root() pair: Row, @Ctx() context: Context): Promise<number | undefined> {
    return (await walkOfPair(await context.view(), pair)).score;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Why `rwr` is null, if it is.' })
  async rwrUndefinedReason(@Root() pair: Row, @Ctx() context: Context): Promise<string | undefined> {
    return (await walkOfPair(await context.view(), pair)).reason;
  }

  @FieldResolver(() => Prediction, {
    nullable: true,
    description:
      "Its rank and support among the disease's candidates; null if it is known, even for a subtype, or not ranked.",
  })
  async prediction(
    @Root() pair: Row,
    @Arg('method', () => MethodEnum, { nullable: true, description: 'As in `Disease.predictions`.' })
    method: string | null,
    @Ctx() context: Context,
  ): Promise<PredictionRow | undefined> {
    return predictionOfPair(await context.view(), pair, method);
  }
}
