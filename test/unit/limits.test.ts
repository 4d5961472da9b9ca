import { readdirSync, readFileSync } from 'node:fs';
import { print } from '@0no-co/graphql.web';
import { getIntrospectionQuery, getOperationAST, isObjectType, print as printNode } from 'graphql';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FIELD_WEIGHTS, HEAVY_COST } from '../../src/api/limits/field-weight.js';
import { HeavyPlaces } from '../../src/api/limits/heavy-places.js';
import { operationCost } from '../../src/api/limits/operation-cost.js';
import { prepareDocument } from '../../src/api/prepare-document.js';
import { createSchema } from '../../src/api/schema.js';
import { packageFile } from '../../src/domain/package-file.js';
import { loadConfiguration } from '../../src/services/configuration.js';

const limits = loadConfiguration({});
const schema = createSchema();
const names = (length) => Array.from({ length }, (_, at) => `name ${at}`);

function documentOf(text) {
  const prepared = prepareDocument(schema, text, limits);
  if ('errors' in prepared) throw prepared.errors[0];
  return prepared.document;
}

const costOf = (text, variables?) => operationCost(schema, documentOf(text), variables);

const textsIn = (folder, extension) =>
  readdirSync(packageFile(folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => [name, readFileSync(packageFile(`${folder}/${name}`), 'utf8')]);

describe('the default limits admit', () => {
  const inManual = [...textsIn('.', '.md'), ...textsIn('docs', '.md')].flatMap(([name, page]) =>
    [...page.matchAll(/```graphql\n(.*?)```/gs)].map(([, text]) => [name, text]),
  );
  const ofExplorer = Object.values(import.meta.glob('../../src/web/**/queries.ts', { eager: true }))
    .flatMap((module) => Object.entries(module))
    .filter(([, document]) => document.definitions[0].kind === 'OperationDefinition')
    .map(([name, document]) => [name, print(document)]);
  const introspection = getIntrospectionQuery({
    specifiedByUrl: true,
    inputValueDeprecation: true,
    oneOf: true,
  });

  /** The explorer's largest page, and the longest list that it takes. A matrix has at most 500 rows. */
  function largestVariables(text) {
    const ofType = { 'ID!': 'x', 'String!': 'x', 'Kind!': 'LNCRNA', 'Int!': 10, 'Boolean!': true };
    const valueOf = (name, type) =>
      name === 'first'
        ? 2000
        : /^\[(ID|String)/.test(type)
          ? names(/Matrix/.test(text) ? 500 : 20_000)
          : ofType[type];
    return Object.fromEntries(
      getOperationAST(documentOf(text))!
        .variableDefinitions!.filter(({ defaultValue }) => !defaultValue)
        .map(({ variable: { name }, type }) => [name.value, valueOf(name.value, printNode(type))])
        .filter(([, value]) => value !== undefined),
    );
  }

  test.for([
    ['the explorer', ofExplorer],
    ['the examples', textsIn('schema/examples', '.graphql')],
    ['the manual', inManual],
    ['introspection', [['standard', introspection]]],
    [
      'long flat lists',
      [
        [
          'literal',
          `{ resolve(kind: GENE, names: ${JSON.stringify(names(20_000), null, 1)}) { status match { id } } }`,
        ],
        [
          'page',
          '{ disease(id: "x") { predictions(kind: LNCRNA, first: 20000) { nodes { rank score candidate { id name } } } } }',
        ],
      ],
    ],
  ] as const)('%s', ([, operations]) => {
    expect(operations.length).toBeGreaterThan(0);
    for (const [name, text] of operations)
      expect(costOf(text, largestVariables(text)), name).toBeLessThan(limits.maxCost);
  });
});

describe('the cost', () => {
  test('multiplies nested pages, of 20 rows unless they say otherwise', () => {
    expect(costOf('{ genes { nodes { id } } }')).toBe(10 + 20 * 2);
    const nested = 'query ($n: Int) { genes(first: 100) { nodes { drugs(first: $n) { nodes { id } } } } }';
    expect(costOf(nested, { n: 50 })).toBe(10 + 100 * (1 + 10 + 50 * 2));
    expect(costOf(nested, { n: -1e9 })).toBe(costOf(nested, { n: 1 }));
  });

  test('counts a list of ids by its length, however it is given', () => {
    const cost = costOf(`{ genesById(ids: ${JSON.stringify(names(300))}) { id name } }`);
    expect(cost).toBe(10 + 300 + 300 * 2);
    expect(costOf('query ($ids: [ID!]!) { genesById(ids: $ids) { id name } }', { ids: names(300) })).toBe(
      cost,
    );
  });

  test('makes a what-if heavy, and not a plain ranking', () => {
    const ranking =
      'query ($links: [WhatIfLink!]) { disease(id: "x") { predictions(kind: MIRNA, whatIf: $links) { totalCount } } }';
    expect(costOf(ranking, { links: [] })).toBeLessThan(HEAVY_COST);
    expect(costOf(ranking, { links: [{ rna: 'a', disease: 'b' }] })).toBeGreaterThan(HEAVY_COST);
  });

  test('weighs only fields that exist', () => {
    const fields = Object.values(schema.getTypeMap())
      .filter(isObjectType)
      .flatMap((type) => Object.keys(type.getFields()).flatMap((name) => [name, `${type.name}.${name}`]));
    expect(Object.keys(FIELD_WEIGHTS).filter((key) => !fields.includes(key))).toEqual([]);
  });
});

describe('the places for heavy requests', () => {
  afterEach(() => vi.useRealTimers());

  test('go half to one client, pass on when a request ends, and are not waited for long', async () => {
    vi.useFakeTimers();
    const places = new HeavyPlaces(limits);
    const requests = ['a', 'a', 'a', 'b', 'c', 'd', 'e'].map((client) => {
      const request = { state: 'waits', end: () => undefined };
      places.take(client, new Promise<void>((resolve) => (request.end = () => void resolve()))).then(
        () => (request.state = 'runs'),
        (error) => (request.state = error.code),
      );
      return request;
    });
    const statesAfter = (seconds) =>
      vi.advanceTimersByTimeAsync(1000 * seconds).then(() => requests.map(({ state }) => state).join(' '));
    expect(await statesAfter(1)).toBe('runs runs waits runs runs waits waits');
    requests[3].end();
    expect(await statesAfter(1)).toBe('runs runs waits runs runs runs waits');
    expect(await statesAfter(10)).toBe('runs runs SERVER_BUSY runs runs runs SERVER_BUSY');
    for (const { end } of requests) end();
    await statesAfter(0);
    expect([places.running, places.waiting]).toEqual([0, 0]);
  });
});
