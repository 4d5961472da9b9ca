interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: never): unknown;
  delete(key: Key): unknown;
}

/** The cached value, or a new one. A promise is shared while it is pending, and forgotten if it fails. */
export function remember<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const cached = cache.get(key);
  if (cached !== undefined) return cached;
  const value = make();
  cache.set(key, value as never);
  if (value instanceof Promise) value.catch(() => cache.delete(key));
  return value;
}
