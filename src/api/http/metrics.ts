import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Nosograph } from '../../services/nosograph.js';
import type { HeavyPlaces } from '../limits/heavy-places.js';

export interface Metrics {
  registry: Registry;
  seconds: Histogram<'route' | 'status'>;
  errors: Counter<'code'>;
}

/** No label holds a client's text, so the number of series is fixed. Reading them needs no Neo4j. */
export function createMetrics({ executor, upkeep }: Nosograph, places: HeavyPlaces): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `nosograph_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number | boolean): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(Number(read()));
      },
    });
  const total = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      ...named(name, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  gauge('heavy_requests', 'Heavy requests under way.', () => places.running);
  gauge('heavy_requests_waiting', 'Heavy requests that wait for a place.', () => places.waiting);
  gauge(
    'store_up',
    '1 if Neo4j answered when it was last asked.',
    () => upkeep.seen.isUp && !executor.watchdog.isSilent,
  );
  gauge('data_version', 'The published version of the graph.', () => upkeep.seen.version);
  gauge('score_run', 'The number of the published score run.', () => upkeep.seen.run);
  gauge('scores_stale', '1 if the scores are behind the graph.', () => upkeep.seen.scoresStale);
  gauge('scoring', '1 while this process scores, or waits for its turn to.', () => upkeep.isScoring);
  total('statements_total', 'Statements sent to Neo4j.', () => executor.statementCount);
  total('upkeep_failures_total', 'Failures of scoring, loading and sweeping.', () => upkeep.failureCount);
  return {
    registry,
    seconds: new Histogram({
      ...named('request_seconds', 'Time to answer a request.'),
      labelNames: ['route', 'status'],
      buckets: [0.005, 0.02, 0.05, 0.1, 0.25, 1, 2.5, 10, 30],
    }),
    errors: new Counter({
      ...named('errors_total', 'Responses with an error of this code.'),
      labelNames: ['code'],
    }),
  };
}
