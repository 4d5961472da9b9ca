import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import type { Context } from './context.js';
import type { Limits } from './limits/limits.js';
import { operationPlugin } from './operation-plugin.js';
import { createSchema } from './schema.js';

/** Apollo with all that speaks to other hosts turned off, and the same behaviour whatever NODE_ENV is. */
export async function startApollo(limits: Limits, logger: Logger): Promise<ApolloServer<Context>> {
  const schema = createSchema();
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    documentStore: null,
    plugins: [
      operationPlugin(schema, limits),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
