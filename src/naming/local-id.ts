import type { EntityKind } from '../domain/kind.js';
import { diseaseKey, diseaseSlug } from './disease/disease-key.js';
import { symbolKey, symbolSlug } from './gene/symbol-key.js';
import { mirnaSlug } from './mirna/mirna-stem.js';
import { plainText } from './plain-text.js';

/** Punctuation stays, since it tells (+)-catechin from (-)-catechin. */
function chemicalSlug(name: string): string {
  return plainText(name).toLowerCase().replaceAll(' ', '-');
}

/** A name's slug is readable and goes into its id. Names with one key are one name; a slug has its name's key. */
const SPELLING: Record<EntityKind, Record<'slug' | 'key', (name: string) => string>> = {
  DISEASE: { slug: diseaseSlug, key: diseaseKey },
  GENE: { slug: symbolSlug, key: symbolKey },
  LNCRNA: { slug: symbolSlug, key: symbolKey },
  MIRNA: { slug: mirnaSlug, key: mirnaSlug },
  DRUG: { slug: chemicalSlug, key: chemicalSlug },
  PROCESS: { slug: chemicalSlug, key: chemicalSlug },
};

export function localId(kind: EntityKind, name: string): string {
  return `${kind.toLowerCase()}:${SPELLING[kind].slug(name)}`;
}

/** The kind that may use an id which no dictionary knows. Other vocabularies are taken to be of diseases. */
const OWNERS: [RegExp, EntityKind | undefined][] = [
  [/^(HGNC|NCBIGene|ENSEMBL):/, 'GENE'],
  [/^(DRUGBANK|DRUGCENTRAL|CHEMBL|CHEBI|PUBCHEM)[^:]*:/i, 'DRUG'],
  [/^GO:/, 'PROCESS'],
  [/^(disease|gene|lncrna|mirna|drug|process):|\s/, undefined],
  [/:/, 'DISEASE'],
];

/** The id of a thing that is known by a CURIE alone. Only one kind keeps each CURIE, so no id has two kinds. */
export function idFromCurie(kind: EntityKind, curie: string): string {
  return OWNERS.find(([pattern]) => pattern.test(curie))?.[1] === kind ? curie : localId(kind, curie);
}

/** The name in a local id of this kind. */
export function localName(kind: EntityKind, id: string): string | undefined {
  const prefix = `${kind.toLowerCase()}:`;
  return id.length > prefix.length && id.startsWith(prefix) ? id.slice(prefix.length) : undefined;
}

/** Equal for the spellings of one name. The leading space keeps it apart from every id. */
export function nameKey(kind: EntityKind, name: string): string {
  return ` ${SPELLING[kind].key(name)}`;
}

/** The key of the mentions that an id stands for: a local id's name's, or else the id itself. */
export function idKey(kind: EntityKind, id: string): string {
  const name = localName(kind, id);
  return name ? nameKey(kind, name) : id;
}
