import {
  execute,
  getNamedType,
  isLeafType,
  isRequiredArgument,
  parse,
  type GraphQLField,
  type GraphQLObjectType,
} from 'graphql';
import { compileQuery, type CompiledQuery } from 'graphql-jit';
import { describe, expect, test } from 'vitest';
import { Context } from '../../src/api/context.js';
import { createSchema } from '../../src/api/schema.js';
import { useGraph } from '../support/graph.js';

const graph = useGraph();
const schema = createSchema();
const [DISEASES, RNAS] = [
  ['breast cancer', 'stomach cancer'],
  ['MALAT1', 'H19'],
];
const NAME_OF = {
  disease: DISEASES[0],
  term: 'cancer',
  gene: 'TP53',
  lncRna: RNAS[0],
  miRna: 'hsa-mir-21',
  drug: 'tamoxifen',
};

/** Arguments for which the demo has an answer. */
function argumentOf(field: string, name: string) {
  const pair = /^rna|enrichment|resolve/.test(field) ? RNAS : DISEASES;
  const own = NAME_OF[field.replace(/sById$/, '')];
  const texts = {
    ...{
      id: own ?? RNAS[0],
      ids: own ? [own] : pair,
      a: pair[0],
      b: pair[1],
      names: [...RNAS, 'MALAT'],
      text: 'canc',
    },
    ...{
      from: RNAS[0],
      to: DISEASES[0],
      candidate: RNAS[0],
      disease: DISEASES[0],
      genes: ['TP53', 'BRCA1', 'none'],
    },
  };
  return `${name}: ${{ kind: 'LNCRNA', method: 'CLUSTER', first: 2 }[name] ?? JSON.stringify(texts[name])}`;
}

/** Asks for every field of each type that it meets, the first time. */
function selection(field: GraphQLField<unknown, unknown>, seen: Set<unknown>): string {
  const given = field.args.filter((argument) => isRequiredArgument(argument) || argument.name === 'first');
  const head =
    field.name + (given.length ? `(${given.map(({ name }) => argumentOf(field.name, name))})` : '');
  const type = getNamedType(field.type) as GraphQLObjectType;
  if (isLeafType(type)) return head;
  if (seen.has(type)) return `${head} { __typename }`;
  seen.add(type);
  return `${head} { ${Object.values(type.getFields())
    .map((child) => selection(child, seen))
    .join(' ')} }`;
}

// graphql-jit neither calls nor awaits what a field without a resolver holds.
describe('a compiled operation gives what an interpreted one does', () => {
  test.for(Object.values(schema.getQueryType()!.getFields()))('$name', async (field) => {
    const kinds = ['Disease', 'Term', 'Gene', 'LncRna', 'MiRna', 'Drug'].map((name) => schema.getType(name));
    const others = kinds.filter((type) => type !== getNamedType(field.type));
    const document = parse(`{ ${selection(field, new Set(others))} }`);
    const plain = await execute({ schema, document, contextValue: new Context(graph.app) });
    const compiled = await (compileQuery(schema, document) as CompiledQuery).query(
      undefined,
      new Context(graph.app),
      {},
    );
    expect(plain.errors).toBeUndefined();
    expect(JSON.parse(JSON.stringify(compiled))).toEqual(JSON.parse(JSON.stringify(plain)));
  });

  test.for(['"\'`${process.exit()}`\\', '\u2028*/</script>$&', '__MAGIC_NAN__'])(
    'for the text %j',
    async (text) => {
      const operation = `query ($text: String = ${JSON.stringify(text)}) { constructor: resolve(kind: GENE, names: [${JSON.stringify(text)}, $text]) { input } }`;
      for (let run = 0; run < 10; run++)
        expect(await graph.respond(operation)).toEqual({
          data: { constructor: [{ input: text }, { input: text }] },
        });
    },
  );
});
