import { navigate, useLocationProperty } from 'wouter/use-browser-location';

type Changes = Record<string, string | string[] | undefined>;

/**
 * A view's state, which lives in its address. A user's own list goes after the `#`: that part may be long,
 * and is not sent to servers or their logs.
 */
export function useAddress(
  part: 'search' | 'hash' = 'search',
): [URLSearchParams, (changes: Changes, options?: { replace?: boolean }) => void] {
  const text = useLocationProperty(() => location[part]);
  const change = (changes: Changes, options?: { replace?: boolean }): void => {
    const parameters = new URLSearchParams(location[part].slice(1));
    for (const [name, values] of Object.entries(changes)) {
      parameters.delete(name);
      for (const value of [values ?? []].flat()) parameters.append(name, value);
    }
    const address = new URL(location.href);
    address[part] = parameters.toString();
    navigate(address, options);
  };
  return [new URLSearchParams(text.slice(1)), change];
}

/** One of a closed set of values. Anything else in the address stands for the first. */
export function useOption<Value extends string>(
  name: string,
  values: readonly Value[],
): [Value, (value: Value) => void] {
  const [parameters, change] = useAddress();
  const value = values.find((one) => one === parameters.get(name)) ?? values[0];
  return [value, (next) => change({ [name]: next }, { replace: true })];
}

export function useFlag(name: string, byDefault = false): [boolean, (value: boolean) => void] {
  const [value, set] = useOption(name, byDefault ? ['yes', 'no'] : ['no', 'yes']);
  return [value === 'yes', (next) => set(next ? 'yes' : 'no')];
}
