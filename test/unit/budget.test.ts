import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Budget } from '../../src/api/limits/budget.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { afterSteps } from '../../src/services/turns.js';

const limits = loadConfiguration({});

// Steps move this clock, so the machine's speed plays no part.
let now = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => vi.restoreAllMocks());

/** A request whose fields all start at once, as GraphQL's do, and compute only after some promises. */
function request(fields: number, milliseconds: number, takePlace?) {
  const budget = new Budget(limits, takePlace);
  const state = { budget, done: 0, finished: undefined as unknown as Promise<unknown> };
  const field = async () => {
    await budget.turn();
    for (let hop = 0; hop < 5; hop++) await undefined;
    now += milliseconds;
    state.done++;
  };
  state.finished = budget.spend(1, () => Promise.all(Array.from({ length: fields }, field)));
  return state;
}

test('a long request lets the event loop turn, and a short one overtake it', async () => {
  const long = request(100, 50);
  await nextTurn();
  expect(long.done).toBe(1);
  await request(30, 0.1).finished;
  expect(long.done).toBeLessThanOrEqual(2);
  await long.finished;
  expect(long.done).toBe(100);
});

test('a request that is stopped does no more', async () => {
  const left = request(100, 50);
  while (left.done === 0) await nextTurn();
  left.budget.stop(new Error('gone'));
  await expect(left.finished).rejects.toThrow('gone');
  await request(100, 50).finished;
  expect(left.done).toBe(1);
});

test('a request that turns out to be long needs a place to go on', async () => {
  const refused = request(100, 100, () => Promise.reject(new Error('busy')));
  await expect(refused.finished).rejects.toThrow('busy');
  expect(refused.done).toBe(3);
});

test('the steps of a request share one batch, also across turns of the event loop', async () => {
  const load = vi.fn(async (keys) => keys);
  const loader = new DataLoader(load, { batchScheduleFn: afterSteps });
  const budget = new Budget(limits);
  const field = (_, key) => budget.turn().then(() => ((now += 10), loader.load(key)));
  await budget.spend(1, () => Promise.all(Array.from({ length: 100 }, field)));
  expect(load).toHaveBeenCalledTimes(1);
});

test("a long request holds another's batch up only briefly", async () => {
  const long = request(100, 50);
  const loader = new DataLoader(async (keys) => keys, { batchScheduleFn: afterSteps });
  await new Budget(limits).spend(1, () => loader.load('key'));
  expect(long.done).toBeLessThan(10);
  await long.finished;
});
