import type { FormattedExecutionResult } from 'graphql';
import type { Nosograph } from '../services/nosograph.js';
import { startApollo } from './apollo.js';
import { Context } from './context.js';

export type RunQuery = (
  query: string,
  variables?: Record<string, unknown>,
) => Promise<FormattedExecutionResult>;

/** Runs operations in this process, just as the server would. It presents the write token if one is set. */
export async function queryRunner(app: Nosograph): Promise<RunQuery> {
  const apollo = await startApollo(console.error);
  const authorization = `Bearer ${app.configuration.writeToken}`;
  return async (query, variables) => {
    const contextValue = new Context(app, { authorization });
    const { body } = await apollo.executeOperation({ query, variables }, { contextValue });
    return body.kind === 'single' ? body.singleResult : body.initialResult;
  };
}
