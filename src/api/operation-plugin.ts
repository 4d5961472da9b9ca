import { HeaderMap } from '@apollo/server';
import type { ApolloServerPlugin, GraphQLRequestContext, GraphQLResponse } from '@apollo/server';
import { Kind, locatedError } from 'graphql';
import type { DocumentNode, ExecutionResult, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { NosographError } from '../domain/nosograph-error.js';
import { remember } from '../services/remember.js';
import type { Context } from './context.js';
import { formatError, statusOf } from './format-error.js';
import type { Limits } from './limits/limits.js';
import { Operation } from './operation.js';
import { prepareDocument } from './prepare-document.js';
import type { Prepared } from './prepare-document.js';

/** The characters of the documents that are kept. A parsed and compiled one takes some hundred times as much. */
const KEPT = { max: 300, maxSize: 300_000, maxEntrySize: 20_000 };
const MOST_COMPILED_FIELDS = 300;

const NO_DOCUMENT: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/** Takes parsing, validation and execution over from Apollo, which has no place between them for limits. */
export function operationPlugin(schema: GraphQLSchema, limits: Limits): ApolloServerPlugin<Context> {
  const documents = new LRUCache<string, Prepared>({ ...KEPT, sizeCalculation: (_, text) => text.length });
  const operations = new WeakMap<OperationDefinitionNode, Operation>();

  async function respond(
    prepared: Prepared,
    { operation: node, request, contextValue }: GraphQLRequestContext<Context>,
  ): Promise<GraphQLResponse | null> {
    if ('errors' in prepared) return response(prepared, contextValue);
    // Apollo says which operation is missing.
    if (!node) return null;
    const { document, fields } = prepared;
    const operation = remember(
      operations,
      node,
      () => new Operation(schema, node, document, fields <= MOST_COMPILED_FIELDS),
    );
    const result = await operation
      .run(contextValue, request.variables ?? {}, limits)
      .catch((error: unknown) => ({ errors: [locatedError(error, undefined)] }));
    return response(result, contextValue, node.name?.value);
  }

  return {
    async requestDidStart() {
      let prepared: Prepared;
      return {
        async didResolveSource(request) {
          prepared = remember(documents, request.source, () =>
            prepareDocument(schema, request.source, limits),
          );
          // Apollo leaves a document that is there already as it is.
          Object.assign(request, { document: 'document' in prepared ? prepared.document : NO_DOCUMENT });
        },
        responseForOperation: (request) => respond(prepared, request),
      };
    },
  };
}

function response({ data, errors }: ExecutionResult, context: Context, operation?: string): GraphQLResponse {
  const formatted = errors?.map((error) => formatError(error, context.request.log));
  context.outcome.operation = operation;
  context.outcome.codes = [...new Set(formatted?.map((error) => String(error.extensions?.code)))];
  const cause = errors?.[0].originalError;
  const status = data !== undefined ? 200 : cause instanceof NosographError ? statusOf(cause) : 400;
  return {
    http: { status, headers: new HeaderMap() },
    body: { kind: 'single', singleResult: { errors: formatted, data } },
  };
}
