import { readFileSync } from 'node:fs';
import { buildSchema, type GraphQLSchema } from 'graphql';
import { packageFile } from '../domain/package-file.js';

/** The API in the GraphQL schema language. */
export function typeDefs(): string {
  return readFileSync(packageFile('schema/schema.graphql'), 'utf8');
}

/** For validating operations and generating code. It has no resolvers, so it loads none of the server. */
export function publishedSchema(): GraphQLSchema {
  return buildSchema(typeDefs());
}
