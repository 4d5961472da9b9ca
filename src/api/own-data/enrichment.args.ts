import { ArgsType, Field, Float, ID, Int } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { DEFAULT_MIN_SIZE, SCREEN_SIZE } from '../../services/own-data/enrichment.js';
import { LONGEST_LIST } from '../../services/own-data/read-list.js';
import { PageArgs } from '../connection/page.args.js';
import { DiseaseFilterInput } from '../entity/entity-filter.input.js';
import { KindEnum } from '../entity/kind.enum.js';
import { EvidenceFilterInput } from '../evidence/evidence.input.js';

@ArgsType()
export class EnrichmentArgs extends PageArgs {
  @Field(() => KindEnum, { description: 'What the list is of: GENE, LNCRNA, MIRNA or DRUG.' })
  kind!: Kind;

  @Field(() => [ID], { description: `The list: up to ${LONGEST_LIST} ids, symbols or names.` })
  ids!: string[];

  @Field(() => [ID], {
    nullable: true,
    description: `All that could have been on the list, up to ${LONGEST_LIST}. It bounds the list and every disease. By default, the whole graph.`,
  })
  background?: string[];

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Let a link to a subtype count for the diseases above it.',
  })
  includeDescendants?: boolean;

  @Field(() => EvidenceFilterInput, { nullable: true, description: 'Which claims count.' })
  evidence?: EvidenceFilterInput;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: `Also count papers that report more than ${SCREEN_SIZE} RNAs. \`evidence.maxPaperRnas\` sets another limit.`,
  })
  includeScreens?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description:
      'Also count, in the list and the background, those with no known disease. A list of well-studied genes then seems enriched for most diseases.',
  })
  includeUnlinked?: boolean;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_MIN_SIZE,
    description: 'Test only diseases with a `diseaseSize` of at least this.',
  })
  minSize?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Test only diseases with a `diseaseSize` of at most this.',
  })
  maxSize?: number;

  @Field(() => DiseaseFilterInput, {
    nullable: true,
    description: 'Which diseases to show. It does not change `fdr`.',
  })
  filter?: DiseaseFilterInput;

  @Field(() => Float, { nullable: true, description: 'Show only those with an `fdr` of at most this.' })
  maxFdr?: number;
}
