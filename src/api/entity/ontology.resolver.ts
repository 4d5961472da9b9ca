import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { ClassType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import { arrangeEntities } from '../../services/find/list-entities.js';
import { relatedTerms } from '../../services/links/related-terms.js';
import type { TermRelation } from '../../services/links/related-terms.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { entityListArgs } from './entity-list.args.js';
import type { EntityListArgs } from './entity-list.args.js';
import { asKind, CONNECTION_OF_KIND, Disease, Term } from './kinds.type.js';

@Resolver(() => Disease)
class DiseaseTermResolver {
  @FieldResolver(() => Term, {
    nullable: true,
    description: 'Its place in the ontology; null for a local disease.',
  })
  term(@Root() disease: Entity): object | null {
    return disease.identified ? asKind(disease, 'TERM') : null;
  }
}

@Resolver(() => Term)
class TermDiseaseResolver {
  @FieldResolver(() => Disease, { description: 'The disease that it names, with its links and predictions.' })
  disease(@Root() term: Entity): Entity {
    return { ...term, kind: 'DISEASE' };
  }
}

const TermListArgs = entityListArgs('TERM');

function relationResolver(relation: TermRelation, description: string): ClassType {
  @Resolver(() => Term)
  class RelationResolver {
    @FieldResolver(() => CONNECTION_OF_KIND.TERM, { description })
    [relation](
      @Root() term: Entity,
      @Args(() => TermListArgs) args: EntityListArgs,
      @Ctx() context: Context,
    ): Promise<Page> {
      return paginate(
        context,
        args,
        async ({ graph }) =>
          arrangeEntities(graph, 'TERM', await relatedTerms(graph, term.id, relation), args),
        (entity) => ({ node: asKind(entity, 'TERM') }),
      );
    }
  }
  return RelationResolver;
}

export const ontologyResolvers = [
  DiseaseTermResolver,
  TermDiseaseResolver,
  relationResolver('parents', 'The terms that it is a direct subtype of.'),
  relationResolver('children', 'Its direct subtypes.'),
  relationResolver('ancestors', 'Every term above it.'),
  relationResolver('descendants', 'Every term below it.'),
];
