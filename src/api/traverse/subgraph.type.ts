import { Field, Int, ObjectType } from 'type-graphql';
import type { LinkType } from '../../domain/link-type.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { LinkTypeEnum } from '../link/link-type.enum.js';

@ObjectType({ description: 'A known link between two entities, as an edge to draw.', simpleResolvers: true })
export class GraphLink {
  @Field(() => LinkTypeEnum, { description: 'Its type.' })
  type!: LinkType;

  @Field(() => EntityType, { description: 'The end that its type names first; for IS_A, the subtype.' })
  subject!: EntityType;

  @Field(() => EntityType, { description: 'The other end.' })
  object!: EntityType;
}

export const GraphLinkConnection = connectionType('GraphLink', () => GraphLink);

@ObjectType({ description: 'An entity as a node to draw.', simpleResolvers: true })
class GraphNode {
  @Field(() => EntityType, { description: 'The entity.' })
  entity!: EntityType;

  @Field(() => Int, { description: 'Its links in the whole graph that rest on claims, drawn or not.' })
  linkCount!: number;
}

@ObjectType({ description: 'A part of the graph, ready to draw.', simpleResolvers: true })
export class Subgraph {
  @Field(() => [GraphNode], { description: 'Each entity once, with both ends of every edge among them.' })
  nodes!: GraphNode[];

  @Field(() => [GraphLink], { description: 'Each link once.' })
  edges!: GraphLink[];
}
