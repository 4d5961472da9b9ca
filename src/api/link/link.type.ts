import { Args, Ctx, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Effect } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Citation } from '../../domain/link.js';
import type { Graph } from '../../services/graph/graph.js';
import { evidenceOf, pmidsOf } from '../../services/links/evidence.js';
import type { Evidence } from '../../services/links/evidence.js';
import type { LinkedEntity } from '../../services/links/linked-entities.js';
import { connectionType } from '../connection/connection.type.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Disease, TYPE_OF_KIND } from '../entity/kinds.type.js';
import { ClaimConnection } from '../evidence/claim.type.js';
import { evidencePage } from '../evidence/evidence-page.js';
import { EvidenceArgs } from '../evidence/evidence.input.js';
import { EffectEnum } from '../evidence/qualifier.enum.js';

@ObjectType({ simpleResolvers: true })
export class LinkEdge {
  readonly node: Entity;

  constructor(
    private readonly graph: Graph,
    private readonly type: ClaimType,
    private readonly row: LinkedEntity,
    /** The same row in another version, for a cursor of its evidence. */
    private readonly rowAt: (graph: Graph) => Promise<LinkedEntity | undefined>,
  ) {
    this.node = row.entity;
  }

  @Field(() => Boolean, {
    simple: true,
    description: 'False where only links to subtypes of the disease support it.',
  })
  get direct(): boolean {
    return this.row.direct;
  }

  @Field(() => [Disease], {
    simple: true,
    description: 'The diseases that its claims name; empty if it has no disease.',
  })
  get annotatedDiseases(): Entity[] {
    if (LINK_ENDS[this.type][1] !== 'DISEASE') return [];
    return this.row.links
      .map((link) => link.object)
      .sort()
      .map((id) => this.graph.entity(id));
  }

  @Field(() => Int, {
    simple: true,
    description: 'The number of distinct PMIDs. Two sources that cite one paper count once.',
  })
  get paperCount(): number {
    return this.row.paperCount;
  }

  @Field(() => [Int], { simple: true, description: 'Its distinct PMIDs, the newest first.' })
  get pmids(): number[] {
    return pmidsOf(this.citations);
  }

  @Field(() => Int, {
    simple: true,
    nullable: true,
    description: "Its latest paper's year, stated or estimated.",
  })
  get latestYear(): number | undefined {
    return this.row.latestYear || undefined;
  }

  @Field(() => [String], { simple: true, description: 'The sources that claim it.' })
  get sources(): string[] {
    return [...new Set(this.citations.map((citation) => citation.source))].sort();
  }

  @Field(() => [EffectEnum], { simple: true, description: 'What its claims say that the drug does.' })
  get effects(): Effect[] {
    return [...new Set(this.citations.flatMap((citation) => citation.effect ?? []))].sort();
  }

  @Field(() => Boolean, { simple: true, description: 'Whether text mining alone supports it.' })
  get textMinedOnly(): boolean {
    return this.citations.every((citation) => citation.textMined);
  }

  async evidenceAt(graph?: Graph): Promise<Evidence[]> {
    const row = graph ? await this.rowAt(graph) : this.row;
    return evidenceOf(graph ?? this.graph, this.type, row?.links ?? []);
  }

  private get citations(): Citation[] {
    return this.row.links.flatMap((link) => link.citations);
  }
}

@ObjectType({ simpleResolvers: true })
class LinkCounts {
  @Field(() => Int, { description: 'How many of `totalCount` are direct, not inherited from subtypes.' })
  directCount!: number;
}

export type LinkedKind = Exclude<Kind, 'TERM'>;

export const LINK_CONNECTIONS = Object.fromEntries(
  (['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG'] as const).map((kind) => [
    kind,
    connectionType(`${TYPE_OF_KIND[kind].name}Link`, () => TYPE_OF_KIND[kind], {
      edgeFields: LinkEdge,
      connectionFields: LinkCounts,
    }),
  ]),
) as Record<LinkedKind, ReturnType<typeof connectionType>>;

export const linkEvidenceResolvers = Object.values(LINK_CONNECTIONS).map(({ Edge }): ClassType => {
  @Resolver(() => Edge)
  class LinkEvidenceResolver {
    @FieldResolver(() => ClaimConnection, {
      description: "Its claims that pass the list's `evidence` filter.",
    })
    evidence(
      @Root() edge: LinkEdge,
      @Args(() => EvidenceArgs) args: EvidenceArgs,
      @Ctx() context: Context,
    ): Promise<Page> {
      return evidencePage(context, args, ({ graph }) =>
        edge.evidenceAt(args.after == null ? undefined : graph),
      );
    }
  }
  return LinkEvidenceResolver;
});
