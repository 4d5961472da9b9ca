// AssemblyScript. Arguments of type usize are addresses or distances in bytes; the caller lays out the memory.
export { addAndDivide, invert, transpose } from './blocks';
export { maxRows, sumRows } from './join-rows';
export { multiply } from './product';
export { kthLargest, largestMagnitude, positionsFrom } from './select';
export { multiplyTriangle } from './triangle';

export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}
