/** The k-th largest value, or -Infinity if there are fewer. One pass, which is quick where k is small. */
export function kthLargest(values: Float64Array, k: number): number {
  if (k > values.length) return -Infinity;
  if (k < 1) return Infinity;
  // The k largest so far, as a heap with the smallest of them first.
  const heap = values.slice(0, k).sort();
  for (let i = k; i < values.length; i++) {
    const value = values[i];
    if (value <= heap[0]) continue;
    let at = 0;
    for (let child = 1; child < k; child = 2 * at + 1) {
      if (child + 1 < k && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= value) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = value;
  }
  return heap[0];
}
