import type { Kind } from '../../domain/kind.js';
import { enumType } from '../enum-type.js';

export const KindEnum = enumType<Kind>('Kind', 'The kinds of thing in the graph.', {
  DISEASE: 'A disease: every live Disease Ontology term, and local diseases that match none.',
  GENE: 'A protein-coding gene.',
  LNCRNA: 'A long non-coding RNA.',
  MIRNA: 'A microRNA, as its locus-free stem.',
  DRUG: 'A drug or other chemical.',
  TERM: 'A live Disease Ontology term.',
});
