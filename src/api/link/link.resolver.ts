import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Graph } from '../../services/graph/graph.js';
import type { End } from '../../services/graph/link-table.js';
import { linkedEntities } from '../../services/links/linked-entities.js';
import type { LinkedEntity } from '../../services/links/linked-entities.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { TYPE_OF_KIND } from '../entity/kinds.type.js';
import { linkArgs } from './link.args.js';
import type { LinkArgs } from './link.args.js';
import { LINK_CONNECTIONS, LinkEdge } from './link.type.js';

type LinkField = [name: string, description: string];

/** Each type of link is a field on the kind at each of its ends. */
const LINK_FIELDS: Record<ClaimType, Record<End, LinkField>> = {
  GENE_DISEASE: {
    subject: ['diseases', 'The diseases that it is known to be linked to.'],
    object: ['genes', 'Its known protein-coding genes.'],
  },
  LNCRNA_DISEASE: {
    subject: ['diseases', 'The diseases that it is known to be linked to.'],
    object: ['lncRnas', 'Its known lncRNAs.'],
  },
  MIRNA_DISEASE: {
    subject: ['diseases', 'The diseases that it is known to be linked to.'],
    object: ['miRnas', 'Its known miRNAs.'],
  },
  DRUG_DISEASE: {
    subject: ['diseases', 'The diseases that it is used or reported to treat.'],
    object: ['drugs', 'The drugs that are used or reported to treat it.'],
  },
  DRUG_GENE: {
    subject: [
      'targets',
      'The genes that it acts on. Mere binding is left out unless `evidence.effects` asks.',
    ],
    object: ['drugs', 'The drugs that act on it. Mere binding is left out unless `evidence.effects` asks.'],
  },
  MIRNA_GENE: {
    subject: ['targets', 'The genes that it is shown to regulate.'],
    object: ['miRnas', 'The miRNAs that are shown to regulate it.'],
  },
  LNCRNA_MIRNA: {
    subject: ['miRnas', 'The miRNAs that it interacts with.'],
    object: ['lncRnas', 'The lncRNAs that it interacts with.'],
  },
  MIRNA_DRUG: {
    subject: ['drugs', 'The drugs whose effect it is reported to change.'],
    object: ['miRnas', 'The miRNAs that are reported to change its effect.'],
  },
};

function linkResolver(type: ClaimType, from: End, [name, description]: LinkField): ClassType {
  const [subject, object] = LINK_ENDS[type];
  const [owner, other] = from === 'subject' ? [subject, object] : [object, subject];
  const argsType = linkArgs(owner, other);

  @Resolver(() => TYPE_OF_KIND[owner])
  class LinkResolver {
    @FieldResolver(() => LINK_CONNECTIONS[other], { description })
    [name](
      @Root() { id }: Entity,
      @Args(() => argsType) args: LinkArgs,
      @Ctx() context: Context,
    ): Promise<Page> {
      const list = (graph: Graph, needed: number): Promise<LinkedEntity[]> =>
        linkedEntities(graph, { type, from, id }, args, needed);
      return paginate(
        context,
        args,
        async ({ graph }, needed) => {
          const rows = await list(graph, needed);
          return { rows, directCount: rows.reduce((count, row) => count + Number(row.direct), 0) };
        },
        (row, { graph }) =>
          new LinkEdge(graph, type, row, async (then) =>
            (await list(then, 0)).find((old) => old.entity.id === row.entity.id),
          ),
      );
    }
  }
  return LinkResolver;
}

export const linkResolvers = Object.entries(LINK_FIELDS).flatMap(([type, fields]) =>
  (['subject', 'object'] as const).map((from) => linkResolver(type as ClaimType, from, fields[from])),
);
