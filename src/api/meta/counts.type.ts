import { Field, Int, ObjectType } from 'type-graphql';
import { LINK_TYPES } from '../../domain/link-type.js';
import type { LinkType } from '../../domain/link-type.js';
import type { Counts as StoredCounts } from '../../domain/manifest.js';
import { LinkTypeEnum } from '../link/link-type.enum.js';

@ObjectType({ description: 'The size of one type of link.', simpleResolvers: true })
class LinkCount {
  @Field(() => LinkTypeEnum, { description: 'What it links.' })
  type!: LinkType;

  @Field(() => Int, {
    description: 'Distinct pairs. Gene networks and GO annotations count once in each source.',
  })
  links!: number;

  @Field(() => Int, { description: 'The claims behind them.' })
  claims!: number;
}

@ObjectType({ description: 'The size of the graph.', simpleResolvers: true })
export class Counts {
  @Field(() => Int, { description: 'Terms and local diseases.' })
  diseases!: number;

  @Field(() => Int, { description: 'Live Disease Ontology terms.' })
  terms!: number;

  @Field(() => Int, { description: 'Protein-coding genes.' })
  genes!: number;

  @Field(() => Int, { description: 'Long non-coding RNAs.' })
  lncRnas!: number;

  @Field(() => Int, { description: 'MicroRNA stems.' })
  miRnas!: number;

  @Field(() => Int, { description: 'Drugs.' })
  drugs!: number;

  @Field(() => Int, { description: 'GO biological processes.' })
  processes!: number;

  @Field(() => Int, { description: 'Links of all types.' })
  links!: number;

  @Field(() => Int, { description: 'Claims that support a link.' })
  claims!: number;

  @Field(() => [LinkCount], { description: 'Links and claims of each type.' })
  byType!: LinkCount[];
}

export function toCounts({ entities, links, claims }: StoredCounts): Counts {
  const byType = LINK_TYPES.map((type) => ({
    type,
    links: links[type] ?? 0,
    claims: (claims as Partial<Record<LinkType, number>>)[type] ?? 0,
  }));
  const { DISEASE = 0, TERM = 0, GENE = 0, LNCRNA = 0, MIRNA = 0, DRUG = 0, PROCESS = 0 } = entities;
  return {
    ...{
      diseases: DISEASE,
      terms: TERM,
      genes: GENE,
      lncRnas: LNCRNA,
      miRnas: MIRNA,
      drugs: DRUG,
      processes: PROCESS,
    },
    links: byType.reduce((sum, count) => sum + count.links, 0),
    claims: byType.reduce((sum, count) => sum + count.claims, 0),
    byType,
  };
}
