import { visit } from '@0no-co/graphql.web';
import type { DocumentNode } from '@0no-co/graphql.web';
import type { Kind } from './graphql.js';

export const ROOT_FIELDS: Record<Kind, string> = {
  DISEASE: 'disease',
  TERM: 'term',
  LNCRNA: 'lncRna',
  MIRNA: 'miRna',
  GENE: 'gene',
  DRUG: 'drug',
};

/**
 * The same operation, with other fields under some of its aliases. Each kind has types of its own in the schema,
 * but they have one shape, so an operation is written and typed once and pointed at the others.
 */
export function retarget<Document extends DocumentNode>(
  document: Document,
  fields: Record<string, string>,
): Document {
  const changed = visit(document, {
    Field: (field) => {
      const value = field.alias && fields[field.alias.value];
      return value ? { ...field, name: { ...field.name, value } } : undefined;
    },
  });
  return changed as Document;
}
