import type { Benchmark } from './harness/benchmark.js';

/** Each is loaded only when it runs. */
export const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  flow: async () => (await import('./benchmarks/flow.js')).flow,
};
