import { holdStepsFor } from './turns.js';

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: never): unknown;
  delete(key: Key): unknown;
}

const pending = new WeakSet<Promise<unknown>>();

/** The cached value, or a new one. A promise is shared while it is pending, and forgotten if it fails. */
export function remember<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = cache.get(key);
  if (value === undefined) {
    cache.set(key, (value = make()) as never);
    if (value instanceof Promise) track(value, () => cache.delete(key));
  }
  if (value instanceof Promise && pending.has(value)) holdStepsFor(value);
  return value;
}

function track(promise: Promise<unknown>, forget: () => void): void {
  pending.add(promise);
  void promise.catch(forget).then(() => pending.delete(promise));
}
