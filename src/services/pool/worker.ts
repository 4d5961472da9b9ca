import { move, transferableSymbol, valueSymbol } from 'piscina';
import { NosographError } from '../../domain/nosograph-error.js';
import { Moved, buffersOf } from './moved.js';
import * as tasks from './tasks.js';

/** A thrown error loses its class and fields between threads, so one meant for the user travels as data. */
export type Outcome = { value: unknown } | { failure: Pick<NosographError, 'code' | 'message' | 'details'> };

export default async function runTask(request: { task: keyof typeof tasks; input: never }): Promise<unknown> {
  try {
    const result: unknown = await tasks[request.task](request.input);
    if (!(result instanceof Moved)) return { value: result };
    return move({
      [valueSymbol]: { value: result.value },
      [transferableSymbol]: buffersOf(result.arrays),
    } as never);
  } catch (error) {
    if (!(error instanceof NosographError)) throw error;
    return { failure: { code: error.code, message: error.message, details: error.details } };
  }
}
