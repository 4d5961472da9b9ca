import { ArgsType, Field, ObjectType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import type { MatchRoute, Resolution as Row, SearchMatch } from '../../domain/resolution.js';
import { connectionType } from '../connection/connection.type.js';
import { PageArgs } from '../connection/page.args.js';
import { EntityType } from '../entity/entity.type.js';
import { KindEnum } from '../entity/kind.enum.js';
import { enumType } from '../enum-type.js';

const StatusEnum = enumType<Row['status']>(
  'ResolutionStatus',
  'What became of a name. It is never guessed at.',
  {
    MATCHED: 'It means one entity.',
    AMBIGUOUS: 'It can mean several.',
    UNMATCHED: 'It means none that the graph holds.',
  },
);

const MatchRouteEnum = enumType<MatchRoute>('MatchRoute', 'How a name was tied to an entity.', {
  ID: 'It is its id.',
  FORMER_ID: 'It is an id that was retired or merged.',
  XREF: 'It is its id in another vocabulary.',
  NAME: 'It is its name.',
  PREVIOUS_SYMBOL: 'It is a symbol that it used to have.',
  SYNONYM: 'It is an exact synonym, or an alias of this entity alone.',
  FORM: 'It differs from a name in form only: word order, hyphens, a locus or an arm.',
  MAPPING: 'A mapping table says so.',
});

const SearchMatchEnum = enumType<SearchMatch>(
  'SearchMatch',
  'How a search found an entity, from best to worst.',
  {
    ID: 'By an id.',
    NAME: 'By its whole name.',
    SYNONYM: 'By a whole synonym.',
    PREFIX: 'By the start of a name or synonym.',
    WORDS: 'By the starts of its words, in any order.',
    FUZZY: 'By a near miss.',
  },
);

@ObjectType({ description: 'What one written name means.', simpleResolvers: true })
export class Resolution {
  @Field(() => String, { description: 'The name as given.' })
  input!: string;

  @Field(() => StatusEnum, { description: 'What became of it.' })
  status!: Row['status'];

  @Field(() => EntityType, { nullable: true, description: 'The entity, if it is MATCHED.' })
  match?: EntityType;

  @Field(() => [EntityType], { description: 'What an AMBIGUOUS name can mean; otherwise empty.' })
  candidates!: EntityType[];

  @Field(() => MatchRouteEnum, { nullable: true, description: 'How it matched.' })
  via?: MatchRoute;

  @Field(() => Boolean, { description: 'Whether it matched through a mapping that is marked approximate.' })
  approximate!: boolean;
}

@ObjectType({ description: 'An entity that a search found.', simpleResolvers: true })
class SearchHit {
  @Field(() => EntityType, { description: 'The entity.' })
  entity!: EntityType;

  @Field(() => String, { description: 'The id, name or synonym that matched.' })
  text!: string;

  @Field(() => SearchMatchEnum, { description: 'How it matched.' })
  match!: SearchMatch;
}

export const SearchHitConnection = connectionType('SearchHit', () => SearchHit);

@ArgsType()
export class SearchArgs extends PageArgs {
  @Field(() => String, {
    description: 'What the user has typed so far. It is plain text, with no operators.',
  })
  text!: string;

  @Field(() => [KindEnum], { nullable: true, description: 'The kinds to search; by default all.' })
  kinds?: Kind[];
}
