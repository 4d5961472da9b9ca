import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MILLISECONDS = 5;

/** Long work awaits this between its steps. Other requests then get their turn, and it throws once the client has left. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MILLISECONDS) return;
    await nextTurn();
    signal?.throwIfAborted();
    since = performance.now();
  };
}
