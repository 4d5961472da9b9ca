import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { pmidsOf } from '../../services/links/evidence.js';
import { pathEvidence, pathsOf, supportEvidence } from '../../services/predict/support.js';
import type { ClusterPath as PathRow, Support as Row } from '../../services/predict/support.js';
import { PageArgs } from '../connection/page.args.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { ClaimConnection } from '../evidence/claim.type.js';
import { evidencePage } from '../evidence/evidence-page.js';
import { EvidenceArgs } from '../evidence/evidence.input.js';
import { ClusterPath, ClusterPathConnection, Support } from './support.type.js';

@Resolver(() => Support)
export class SupportResolver {
  @FieldResolver(() => ClaimConnection, {
    description:
      "The claims of the known link that it runs through: the candidate's to that disease, or that RNA's to the disease.",
  })
  evidence(
    @Root() row: Row,
    @Args(() => EvidenceArgs) args: EvidenceArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return evidencePage(context, args, ({ graph }) => supportEvidence(graph, row));
  }

  @FieldResolver(() => [Int], { description: 'The distinct PMIDs of its `evidence`, the newest first.' })
  async pmids(@Root() row: Row): Promise<number[]> {
    return pmidsOf((await supportEvidence(row.prediction.view.graph, row)).map(({ citation }) => citation));
  }

  @FieldResolver(() => ClusterPathConnection, {
    description: 'The paths that it stands for; none but for CLUSTER.',
  })
  paths(@Root() row: Row, @Args(() => PageArgs) args: PageArgs, @Ctx() context: Context): Promise<Page> {
    return paginate(context, args, (view) => pathsOf(args.after ? view : row.prediction.view, row));
  }
}

@Resolver(() => ClusterPath)
export class ClusterPathResolver {
  @FieldResolver(() => ClaimConnection, { description: 'The claims of its three links.' })
  evidence(
    @Root() path: PathRow,
    @Args(() => EvidenceArgs) args: EvidenceArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return evidencePage(context, args, ({ graph }) => pathEvidence(graph, path));
  }
}
