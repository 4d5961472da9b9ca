import { Workspace } from './workspace.js';

/** The k-th largest value, or -Infinity if there are fewer. One pass, which is quick where k is small. */
export function kthLargest(values: Float64Array, k: number): number {
  return Workspace.ofThread.scoped((space) => kthLargestAt(space, values.length, space.copy(values), k));
}

/**
 * The ascending positions of the `first` largest values, and of those that lie within `slack` times the largest
 * magnitude of them. The positions in `except` take no part, and values below `least` are not listed.
 */
export function shortlist(
  values: ArrayLike<number>,
  except: ArrayLike<number>,
  first: number,
  least: number,
  slack: number,
): { positions: number[]; largest: number } {
  const space = Workspace.ofThread;
  const count = values.length;
  const [address, out] = [space.reserve(2 * count), space.reserve(count)];
  const copy = new Float64Array(space.call.memory.buffer, address, count);
  copy.set(values);
  for (let at = 0; at < except.length; at++) copy[except[at]] = NaN;
  const largest = space.call.largestMagnitude(count, address);
  const lowest = Math.max(least, kthLargestAt(space, count, address, first) - slack * largest);
  const found = new Int32Array(
    space.call.memory.buffer,
    out,
    space.call.positionsFrom(count, address, lowest, out),
  );
  const positions: number[] = [];
  for (let at = 0; at < found.length; at++) positions.push(found[at]);
  space.release(address);
  return { positions, largest };
}

function kthLargestAt(space: Workspace, count: number, address: number, k: number): number {
  if (k > count) return -Infinity;
  return k < 1 ? Infinity : space.call.kthLargest(count, address, k, space.reserve(2 * (k + 1)));
}
