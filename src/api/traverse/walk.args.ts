import { ArgsType, Field, Float, ID, Int } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { LinkType } from '../../domain/link-type.js';
import { DEFAULT_PER_GROUP, MOST_PER_GROUP } from '../../services/traverse/neighbourhood.js';
import { PATH_DEFAULTS, PATH_LIMITS } from '../../services/traverse/paths.js';
import { PageArgs } from '../connection/page.args.js';
import { KindEnum } from '../entity/kind.enum.js';
import { EvidenceFilterInput } from '../evidence/evidence.input.js';
import { LinkTypeEnum } from '../link/link-type.enum.js';

const ENTITY = { description: 'The id or unambiguous name of an entity of any kind.' };
const KIND = { nullable: true, description: 'Its kind, for a name that several kinds have.' };
const LINK_TYPES = {
  nullable: true,
  description: 'The links to follow; by default all. GENE_PROCESS is never walked.',
};
const EVIDENCE = {
  nullable: true,
  description: 'Which claims count. A link with none goes; IS_A and GENE_GENE links stay.',
};

@ArgsType()
export class NeighbourhoodArgs {
  @Field(() => ID, ENTITY)
  id!: string;

  @Field(() => KindEnum, KIND)
  kind?: Kind;

  @Field(() => [LinkTypeEnum], LINK_TYPES)
  linkTypes?: LinkType[];

  @Field(() => EvidenceFilterInput, EVIDENCE)
  evidence?: EvidenceFilterInput;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PER_GROUP,
    description: `How many neighbours of each group to show, the best supported first. At most ${MOST_PER_GROUP}.`,
  })
  perGroup?: number;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Around a disease, let the links of its subtypes count as its own.',
  })
  includeDescendants?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Also give the links between the neighbours that are shown.',
  })
  linkNeighbours?: boolean;
}

@ArgsType()
export class PathArgs extends PageArgs {
  @Field(() => ID, ENTITY)
  from!: string;

  @Field(() => KindEnum, KIND)
  fromKind?: Kind;

  @Field(() => ID, ENTITY)
  to!: string;

  @Field(() => KindEnum, KIND)
  toKind?: Kind;

  @Field(() => [LinkTypeEnum], LINK_TYPES)
  linkTypes?: LinkType[];

  @Field(() => EvidenceFilterInput, EVIDENCE)
  evidence?: EvidenceFilterInput;

  @Field(() => Int, {
    nullable: true,
    defaultValue: PATH_DEFAULTS.maxLength,
    description: `The most links in a path, up to ${PATH_LIMITS.maxLength}.`,
  })
  maxLength?: number;

  @Field(() => Float, {
    nullable: true,
    defaultValue: PATH_DEFAULTS.hubPenalty,
    description: `Each inner node divides a path's weight by its degree to this power, from 0 to ${PATH_LIMITS.hubPenalty}.`,
  })
  hubPenalty?: number;
}
