import { Field, Int, ObjectType } from 'type-graphql';
import type { ClassType } from 'type-graphql';

@ObjectType({ description: 'Where a page stands in its list.', simpleResolvers: true })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether rows follow this page.' })
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'Whether rows come before this page.' })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true, description: "The first row's cursor; null for an empty page." })
  startCursor?: string;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page.' })
  endCursor?: string;
}

export interface ConnectionOptions {
  /** Types whose fields each edge, and the connection itself, also have. */
  edgeFields?: ClassType;
  connectionFields?: ClassType;
}

class NoFields {}

/** The Relay types `<name>Connection` and `<name>Edge` over a type of node. */
export function connectionType(
  name: string,
  node: () => object,
  { edgeFields = NoFields, connectionFields = NoFields }: ConnectionOptions = {},
): ClassType & { Edge: ClassType } {
  @ObjectType(`${name}Edge`, { description: 'One row of a page.', simpleResolvers: true })
  class Edge extends edgeFields {
    @Field(() => String, { description: 'Pass it as `after` for the rows after this one.' })
    cursor!: string;

    @Field(node, { description: 'What the row is about.' })
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, {
    description: 'A page of a list, in a stable order.',
    simpleResolvers: true,
  })
  class Connection extends connectionFields {
    static Edge = Edge;

    @Field(() => Int, { description: 'The number of rows on all pages, after filters.' })
    totalCount!: number;

    @Field(() => PageInfo, { description: 'Where this page stands in the list.' })
    pageInfo!: PageInfo;

    @Field(() => [node()], { description: 'The `node` of each edge.' })
    nodes!: unknown[];

    @Field(() => [Edge], { description: 'The rows of this page.' })
    edges!: Edge[];
  }
  return Connection;
}
