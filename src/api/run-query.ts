import type { FormattedExecutionResult } from 'graphql';
import type { Nosograph } from '../services/nosograph.js';
import { startApollo } from './apollo.js';
import { Context } from './context.js';
import { Budget } from './limits/budget.js';

export type RunQuery = (
  query: string,
  variables?: Record<string, unknown>,
) => Promise<FormattedExecutionResult>;

/** The owner keeps nobody else waiting, and may have to load the graph first. */
const OWNER_FACTOR = 10;

/** Runs operations in this process as the server would, with more cost and time. It presents the write token. */
export async function queryRunner(app: Nosograph): Promise<RunQuery> {
  const { configuration } = app;
  const limits = {
    ...configuration,
    maxCost: OWNER_FACTOR * configuration.maxCost,
    requestTimeoutSeconds: OWNER_FACTOR * configuration.requestTimeoutSeconds,
  };
  const apollo = await startApollo(limits, app.log);
  const authorization = `Bearer ${configuration.writeToken}`;
  return async (query, variables) => {
    const contextValue = new Context(app, { authorization, budget: new Budget(limits) });
    const { body } = await apollo.executeOperation({ query, variables }, { contextValue });
    return body.kind === 'single' ? body.singleResult : body.initialResult;
  };
}
