import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescript from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';
import { auditServer } from 'graphql-http';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '../../src/api/http/listen.js';
import { EXAMPLES } from '../support/examples.js';
import { useGraph } from '../support/graph.js';

const graph = useGraph({ NOSOGRAPH_PORT: '0' });
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const withoutTypeNames = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === '__typename' ? undefined : value)));

describe('over HTTP', () => {
  let server;
  beforeAll(async () => void (server = await listen(graph.app)));
  afterAll(() => server.close());

  it('passes every MUST rule of the graphql-http audit', async () => {
    const musts = (await auditServer({ url: `${server.address}/graphql` })).filter(({ name }) =>
      name.startsWith('MUST'),
    );
    expect(musts.length).toBeGreaterThan(10);
    expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  });

  it('serves the examples to an Apollo Client that GraphQL Code Generator typed', async () => {
    const folder = path('../fixtures/generated');
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const code = await codegen({
      filename: 'examples.ts',
      schema: parse(readFileSync(path('../../schema/schema.graphql'), 'utf8')),
      documents: EXAMPLES.map(({ file, text }) => ({ location: file, document: parse(text) })),
      config: { enumsAsTypes: true, useTypeImports: true },
      plugins: [{ typescript: {} }, { operations: {} }, { typedDocumentNode: {} }],
      pluginMap: { typescript, operations, typedDocumentNode },
    });
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/examples.ts`, code);
    const source = path('../fixtures/typed-client.ts');
    const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.NodeNext };
    const problems = ts.getPreEmitDiagnostics(ts.createProgram([source], options));
    expect(problems.map(({ messageText }) => messageText)).toEqual([]);

    const { connect, documents, firstPath } = await import(source);
    const client = connect(`${server.address}/graphql`);
    expect(await firstPath(client, 'HOTAIR')).toEqual(['HOTAIR', 'stomach cancer']);
    const queryOf = (text) => new Map(documents).get(`${/^query (\w+)/m.exec(text)![1]}Document`);
    for (const { text } of EXAMPLES) await client.query({ query: queryOf(text) });
    // All answers now share one normalised cache, and none may have overwritten another.
    for (const { text } of EXAMPLES) {
      const { data } = await client.query({ query: queryOf(text) });
      expect(withoutTypeNames(data)).toEqual(await graph.query(text));
    }
  });
});

it('has every example in the manual, in its own words', () => {
  const manual = readFileSync(path('../../docs/questions.md'), 'utf8');
  expect(EXAMPLES).toHaveLength(15);
  for (const { file, text } of EXAMPLES)
    expect(manual).toContain(`(../schema/examples/${file}) | ${text.slice(2, text.indexOf('\n'))} |`);
});
