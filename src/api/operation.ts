import { execute, getVariableValues, Kind } from 'graphql';
import type { DocumentNode, ExecutionResult, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { remember } from '../services/remember.js';
import type { Context } from './context.js';
import { checkValues } from './limits/check-values.js';
import type { Limits } from './limits/limits.js';
import { costKey, operationCost } from './limits/operation-cost.js';
import { MOST_ERRORS, withCode } from './prepare-document.js';

type Variables = Record<string, unknown>;

/** Compiling takes as long as many runs, and holds the event loop meanwhile. */
const RUNS_BEFORE_COMPILING = 5;

/** One operation of a valid document, with what can be kept from one request to the next. */
export class Operation {
  private readonly document: DocumentNode;
  private readonly costs = new LRUCache<string, number>({ max: 8 });
  private runs = 0;
  private compiled?: CompiledQuery;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly node: OperationDefinitionNode,
    { definitions }: DocumentNode,
    private readonly mayCompile: boolean,
  ) {
    const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
    this.document = { kind: Kind.DOCUMENT, definitions: [node, ...fragments] };
  }

  /** Rejects where the request meets a limit. */
  async run(context: Context, variables: Variables, limits: Limits): Promise<ExecutionResult> {
    const { schema, document, node } = this;
    checkValues(variables, limits);
    const { coerced, errors } = getVariableValues(schema, node.variableDefinitions ?? [], variables, {
      maxErrors: MOST_ERRORS,
    });
    if (errors) return { errors: errors.map((error) => withCode(error, 'BAD_USER_INPUT')) };
    const cost = remember(this.costs, costKey(coerced), () => operationCost(schema, document, variables));
    const result = await context.budget.spend(cost, () => this.execute(context, variables));
    return result.errors ? { ...result, errors: result.errors.slice(0, MOST_ERRORS) } : result;
  }

  private execute(
    contextValue: Context,
    variableValues: Variables,
  ): ExecutionResult | Promise<ExecutionResult> {
    const { schema, document } = this;
    if (this.mayCompile && this.runs++ === RUNS_BEFORE_COMPILING) {
      const compiled = compileQuery(schema, document);
      if (isCompiledQuery(compiled)) this.compiled = compiled;
    }
    return this.compiled
      ? this.compiled.query(undefined, contextValue, variableValues)
      : execute({ schema, document, contextValue, variableValues });
  }
}
