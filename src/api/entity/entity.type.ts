import { Field, ID, InterfaceType } from 'type-graphql';
import type { Kind } from '../../domain/kind.js';
import { KindEnum } from './kind.enum.js';

export const TYPE_NAMES: Record<Kind, string> = {
  DISEASE: 'Disease',
  GENE: 'Gene',
  LNCRNA: 'LncRna',
  MIRNA: 'MiRna',
  DRUG: 'Drug',
  TERM: 'Term',
};

export const typeNameOf = (entity: { kind: Kind }): string => TYPE_NAMES[entity.kind];

@InterfaceType('Entity', {
  description: 'One thing in the graph, however its sources spell it.',
  resolveType: typeNameOf,
})
export abstract class EntityType {
  @Field(() => ID, {
    simple: true,
    description: "A CURIE: an authority's (`DOID:1909`, `HGNC:29665`), or a local one (`mirna:hsa-mir-21`).",
  })
  id!: string;

  @Field(() => KindEnum, { simple: true, description: 'What it is.' })
  kind!: Kind;

  @Field(() => String, { simple: true, description: "Its authority's name or symbol, or else a source's." })
  name!: string;

  @Field(() => String, {
    simple: true,
    nullable: true,
    description: "A term's definition, or a gene's full name.",
  })
  description?: string;

  @Field(() => Boolean, {
    simple: true,
    description:
      'Whether an ontology or nomenclature knows it. If not, it is a local entity made from a written name.',
  })
  identified!: boolean;

  @Field(() => [String], { simple: true, description: 'Its other names.' })
  synonyms!: string[];

  @Field(() => [String], {
    simple: true,
    description: 'Its CURIEs in other vocabularies, such as MESH or NCBIGene.',
  })
  xrefs!: string[];
}
