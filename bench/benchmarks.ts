import type { Benchmark } from './harness/benchmark.js';

/** Each is loaded only when it runs. */
export const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  flow: async () => (await import('./benchmarks/flow.js')).flow,
  walk: async () => (await import('./benchmarks/walk.js')).walk,
  api: async () => (await import('./benchmarks/api.js')).api,
  'cluster-hubs': async () => (await import('./benchmarks/cluster-hubs.js')).clusterHubs,
  import: async () => (await import('./benchmarks/import.js')).importBenchmark,
};
