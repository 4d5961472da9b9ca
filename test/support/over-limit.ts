const repeat = (count: number, text: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => text(at)).join(' ');
const nest = (count: number, open: string, inner: string, close: string) =>
  open.repeat(count) + inner + close.repeat(count);
const names = (length: number) => Array.from({ length }, (_, at) => `n${at}`);

const RESOLVE = 'query ($names: [String!]!) { resolve(kind: GENE, names: $names) { status } }';
const ROOT = 'term(id: "DOID:4") { descendants(first: 20000) { nodes { id name } } }';
const doubling = (levels: number) =>
  `${repeat(levels, (at) => `fragment F${at} on Query { ...F${at + 1} ...F${at + 1} }`)} fragment F${levels} on Query { __typename }`;
const widening = repeat(
  9,
  (at) =>
    `fragment F${at} on Term { ${['parents', 'children', 'ancestors'].map((field) => `${field} { nodes { ...F${at + 1} } }`).join(' ')} }`,
);

/** Requests that the default limits refuse, each with the last words of the setting that refuses it. */
export const OVER_LIMIT: [what: string, setting: string, query: string, variables?: object][] = [
  ['a large body', 'BODY_BYTES', RESOLVE, { names: ['x'.repeat(5_000_000)] }],
  ['many tokens', 'TOKENS', `{ ${'a '.repeat(1_000_000)} }`],
  ['many comments', 'TOKENS', `${'#\n'.repeat(1_000_000)}{ __typename }`],
  ['deep fields', 'DEPTH', `{ term(id: "DOID:4") { ${nest(15, 'disease { term {', 'id', '} }')} } }`],
  ["fields too deep for the parser's stack", 'DEPTH', nest(16_000, '{a', '', '}')],
  ['a deep value', 'DEPTH', `{ genesById(ids: ${nest(500, '[', '', ']')}) { id } }`],
  ['a deep variable', 'DEPTH', RESOLVE, { names: JSON.parse(nest(500, '[', '', ']')) }],
  ['a chain of doubling fragments', 'DEPTH', `{ ...F0 } ${doubling(60)}`],
  ['doubling fragments', 'FIELDS', `{ ...F0 } ${doubling(19)}`],
  ['doubling fragments that are never used', 'FIELDS', `{ __typename } ${doubling(19)}`],
  ['widening fragments', 'FIELDS', `{ term(id: "DOID:4") { ...F0 } } ${widening} fragment F9 on Term { id }`],
  ['one field again and again', 'FIELDS', `{ ${'__typename '.repeat(2000)} }`],
  [
    'one long list again and again',
    'FIELDS',
    `{ ${`genesById(ids: ${JSON.stringify(names(2000))}) { id } `.repeat(20)} }`,
  ],
  ['many aliases', 'ALIASES', `{ ${repeat(1000, (at) => `a${at}: meta { version }`)} }`],
  ['a long list in a variable', 'LIST_LENGTH', RESOLVE, { names: names(20_001) }],
  ['a long list in the text', 'LIST_LENGTH', `{ genesById(ids: ${JSON.stringify(names(20_001))}) { id } }`],
  ['a long text in a variable', 'TEXT_LENGTH', RESOLVE, { names: ['x'.repeat(10_001)] }],
  ['a long name', 'TEXT_LENGTH', `{ ${'x'.repeat(1_000_000)} }`],
  ["the root's descendants, aliased", 'COST', `{ ${repeat(100, (at) => `a${at}: ${ROOT}`)} }`],
  [
    "the root's descendants, nested",
    'COST',
    `{ ${ROOT.replace('id name', 'descendants(first: 20000) { nodes { id } }')} }`,
  ],
  [
    'nested default pages',
    'COST',
    `{ genes { nodes { ${nest(3, 'diseases { nodes { genes { nodes {', 'id', '} } } }')} } } }`,
  ],
  [
    'many path searches',
    'COST',
    `{ ${repeat(30, (at) => `a${at}: paths(from: "TP53", to: "DOID:162") { pathCount }`)} }`,
  ],
  [
    'a ranking for each of many ids',
    'COST',
    'query ($ids: [ID!]!) { diseasesById(ids: $ids) { predictions(kind: LNCRNA) { totalCount } } }',
    { ids: names(5000) },
  ],
];
