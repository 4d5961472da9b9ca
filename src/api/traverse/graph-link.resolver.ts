import { Args, Ctx, FieldResolver, Float, Int, Resolver, Root } from 'type-graphql';
import type { Citation } from '../../domain/link.js';
import { pmidsOf } from '../../services/links/evidence.js';
import { claimedLinks, linkEvidence, linkKey, networkWeight } from '../../services/traverse/graph-link.js';
import type { GraphLink as Row } from '../../services/traverse/graph-link.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { ClaimConnection } from '../evidence/claim.type.js';
import { evidencePage } from '../evidence/evidence-page.js';
import { EvidenceArgs } from '../evidence/evidence.input.js';
import { GraphLink } from './subgraph.type.js';

async function citationsOf(row: Row): Promise<Citation[]> {
  return (await claimedLinks(row)).flatMap((link) => link.citations);
}

@Resolver(() => GraphLink)
export class GraphLinkResolver {
  @FieldResolver(() => String, { description: 'Tells it from every other edge, in any drawing.' })
  key(@Root() row: Row): string {
    return linkKey(row);
  }

  @FieldResolver(() => Boolean, {
    description: 'False where only links to subtypes of the disease support it.',
  })
  async direct(@Root() row: Row): Promise<boolean> {
    const links = await claimedLinks(row);
    return links.length === 0 || links.some((link) => link.object === row.object.id);
  }

  @FieldResolver(() => Int, { description: 'The number of its `pmids`.' })
  async paperCount(@Root() row: Row): Promise<number> {
    return (await this.pmids(row)).length;
  }

  @FieldResolver(() => [Int], { description: 'The distinct PMIDs of its `evidence`, the newest first.' })
  async pmids(@Root() row: Row): Promise<number[]> {
    return pmidsOf(await citationsOf(row));
  }

  @FieldResolver(() => [String], { description: 'The sources of its `evidence`.' })
  async sources(@Root() row: Row): Promise<string[]> {
    return [...new Set((await citationsOf(row)).map((citation) => citation.source))].sort();
  }

  @FieldResolver(() => Float, { nullable: true, description: 'Its weight in the gene network; else null.' })
  weight(@Root() row: Row): Promise<number | undefined> {
    return networkWeight(row);
  }

  @FieldResolver(() => ClaimConnection, {
    description: 'Its claims that pass the filter it was found with. IS_A and GENE_GENE links have none.',
  })
  evidence(
    @Root() row: Row,
    @Args(() => EvidenceArgs) args: EvidenceArgs,
    @Ctx() context: Context,
  ): Promise<Page> {
    return evidencePage(context, args, ({ graph }) => linkEvidence(row, args.after ? graph : row.graph));
  }
}
