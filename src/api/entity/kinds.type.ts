import { Field, ID, ObjectType } from 'type-graphql';
import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from './entity.type.js';

const entity = (description: string): ClassDecorator =>
  ObjectType({ description, implements: EntityType, simpleResolvers: true });

const LOCATION = { nullable: true, description: 'Its cytogenetic band, such as `17p13.1`.' };

@entity('A disease. Its id is a DOID, unless it matches no term of the Disease Ontology.')
export class Disease {}

@entity('A live term of the Disease Ontology. It shares its DOID with the disease that it names.')
export class Term {}

@entity('A protein-coding gene. Its id is an HGNC or NCBIGene CURIE, or `gene:` and its symbol.')
export class Gene {
  @Field(() => String, LOCATION)
  location?: string;
}

@entity('A long non-coding RNA. Its id is an HGNC or NCBIGene CURIE, or `lncrna:` and its name.')
export class LncRna {
  @Field(() => String, LOCATION)
  location?: string;

  @Field(() => String, {
    nullable: true,
    description: "Its nomenclature's word for it; some are pseudogenes.",
  })
  biotype?: string;
}

@entity('A microRNA, held as its stem (`mirna:hsa-mir-16`). Its loci and mature arms are synonyms.')
export class MiRna {
  @Field(() => String, { nullable: true, description: 'Its miRBase family.' })
  family?: string;
}

@entity('A drug or other chemical, merged across sources by id and name.')
export class Drug {}

@ObjectType({ description: 'A biological process of the Gene Ontology.', simpleResolvers: true })
export class BiologicalProcess {
  @Field(() => ID, { description: 'Its GO id, such as `GO:0006915`.' })
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;
}

export const TYPE_OF_KIND = {
  DISEASE: Disease,
  TERM: Term,
  GENE: Gene,
  LNCRNA: LncRna,
  MIRNA: MiRna,
  DRUG: Drug,
};

export const CONNECTION_OF_KIND = Object.fromEntries(
  Object.entries(TYPE_OF_KIND).map(([kind, type]) => [kind, connectionType(type.name, () => type)]),
) as Record<Kind, ReturnType<typeof connectionType>>;

/** An entity as the kind that was asked for: one node serves as both a disease and a term. */
export function asKind(entity: Entity, kind: Kind): object {
  return kind === 'TERM' ? { ...entity, kind } : entity;
}
