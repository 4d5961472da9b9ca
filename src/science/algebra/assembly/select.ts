// These routines pass over NaN.

export function largestMagnitude(count: u32, values: usize): f64 {
  let largest: f64 = 0;
  for (let at = values; at < values + count * 8; at += 8) if (abs(load<f64>(at)) > largest) largest = abs(load<f64>(at));
  return largest;
}

/** The k-th largest value, or -Infinity if there are fewer. `heap` is room for the k largest so far. */
export function kthLargest(count: u32, values: usize, k: u32, heap: usize): f64 {
  let smallest = -Infinity;
  for (let at: u32 = 0; at <= k; at++) store<f64>(heap + at * 8, at < k ? smallest : Infinity);
  // From the end, since profiles are in order of degree, and most scores grow with it.
  for (let from = values + count * 8; from > values; ) {
    const value = load<f64>((from -= 8));
    if (!(value > smallest)) continue;
    let at: u32 = 0;
    for (let child: u32 = 1; child < k; child = 2 * at + 1) {
      child += u32(load<f64>(heap + child * 8, 8) < load<f64>(heap + child * 8));
      const below = load<f64>(heap + child * 8);
      if (below >= value) break;
      store<f64>(heap + at * 8, below);
      at = child;
    }
    store<f64>(heap + at * 8, value);
    smallest = load<f64>(heap);
  }
  return smallest;
}

/** Lists the positions of the values that reach `least`, and gives their number. */
export function positionsFrom(count: u32, values: usize, least: f64, out: usize): u32 {
  let found: u32 = 0;
  for (let at: u32 = 0; at < count; at++) {
    store<u32>(out + found * 4, at);
    found += u32(load<f64>(values + at * 8) >= least);
  }
  return found;
}
