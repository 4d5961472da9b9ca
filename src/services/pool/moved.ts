/** A task's result whose arrays go to the caller without a copy. The task must not keep them. */
export class Moved<T> {
  constructor(
    readonly value: T,
    readonly arrays: readonly ArrayBufferView[],
  ) {}
}

export function buffersOf(arrays: readonly ArrayBufferView[]): ArrayBuffer[] {
  return arrays.map((array) => array.buffer as ArrayBuffer);
}
