import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { LinkType } from '../../domain/link-type.js';
import { PATH_LIMITS } from '../../services/traverse/paths.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { LinkTypeEnum } from '../link/link-type.enum.js';
import { GraphLink, Subgraph } from './subgraph.type.js';

@ObjectType({ description: 'The neighbours that one type of link reaches.', simpleResolvers: true })
class NeighbourGroup {
  @Field(() => LinkTypeEnum, { description: 'The type of link.' })
  type!: LinkType;

  @Field(() => String, { description: 'What they are, in a word: `genes`, `parents`, `subtypes` and so on.' })
  label!: string;

  @Field(() => Int, { description: 'How many there are, after filters.' })
  totalCount!: number;

  @Field(() => Int, { description: 'How many of them are among `nodes`.' })
  shownCount!: number;
}

@ObjectType({
  description: 'An entity and its best-supported neighbours, ready to draw.',
  simpleResolvers: true,
})
export class Neighbourhood extends Subgraph {
  @Field(() => EntityType, { description: 'The entity itself, which is the first of `nodes`.' })
  centre!: EntityType;

  @Field(() => [NeighbourGroup], {
    description: 'How many neighbours it has of each sort, and how many are shown.',
  })
  groups!: NeighbourGroup[];

  @Field(() => Boolean, { description: 'Whether any neighbour was left out.' })
  truncated!: boolean;
}

@ObjectType({ description: 'A chain of known links that visits no entity twice.', simpleResolvers: true })
class Path {
  @Field(() => [EntityType], { description: 'Its entities, from `from` to `to`.' })
  entities!: EntityType[];

  @Field(() => [GraphLink], { description: 'The links between them, in the same order.' })
  links!: GraphLink[];

  @Field(() => Float, { description: 'It rises with the papers behind each link, and falls with each hub.' })
  weight!: number;

  @Field(() => Float, { description: 'Its part of the weight of all paths, listed or not.' })
  share!: number;
}

@ObjectType({ simpleResolvers: true })
class PathTotals {
  @Field(() => Float, { description: 'The exact number of paths, which can be too large for an Int.' })
  pathCount!: number;

  @Field(() => Boolean, {
    description: `Whether there are more than the ${PATH_LIMITS.listed} heaviest, which are listed.`,
  })
  truncated!: boolean;
}

export const PathConnection = connectionType('Path', () => Path, { connectionFields: PathTotals });
