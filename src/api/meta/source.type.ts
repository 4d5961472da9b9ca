import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A file that a source was read from.', simpleResolvers: true })
class SourceFile {
  @Field(() => String, { description: 'Its name, without its folder.' })
  name!: string;

  @Field(() => String, { description: 'The format that it was read as.' })
  format!: string;

  @Field(() => String, { description: 'The SHA-256 of its bytes.' })
  checksum!: string;

  @Field(() => Int, { description: 'Its rows, imported or skipped.' })
  rows!: number;
}

@ObjectType({ description: 'A named set of claims or dictionaries.' })
export class Source {
  @Field(() => String, { description: 'The name that claims and filters use.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'Its release; null where unknown.' })
  version?: string;

  @Field(() => String, { nullable: true, description: 'Its licence or terms of use; null where unknown.' })
  terms?: string;

  @Field(() => String, { nullable: true, description: 'Where its makers publish it.' })
  homepage?: string;

  @Field(() => Boolean, { description: 'Whether its terms are known to allow passing it on.' })
  redistributable!: boolean;

  @Field(() => Int, {
    name: 'claimCount',
    description: 'Its claims. Dictionaries and gene networks have none.',
  })
  claims!: number;

  @Field(() => String, { description: 'When it last changed, in ISO 8601.' })
  updatedAt!: string;

  @Field(() => [SourceFile], { description: 'Its files; none if it was written through the API.' })
  files!: SourceFile[];
}
