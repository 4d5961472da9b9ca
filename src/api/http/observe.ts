import type { FastifyInstance } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../../services/nosograph.js';
import type { Context } from '../context.js';
import type { Metrics } from './metrics.js';

declare module 'fastify' {
  interface FastifyRequest {
    graphql?: Context;
    /** The code of an error outside GraphQL. */
    failure?: string;
  }
}

/** The status by which nginx logs a client that left. */
const CLOSED = 499;

/** Logs and counts each request. Its address, headers and body are left out: they hold tokens and unpublished lists. */
export function observe(server: FastifyInstance, metrics: Metrics): void {
  server.decorateRequest('graphql').decorateRequest('failure');
  server.addHook('onRequest', (request, reply, done) => {
    const [start, client] = [performance.now(), request.ip];
    reply.header('x-request-id', request.id);
    reply.raw.once('close', () => {
      const milliseconds = performance.now() - start;
      const { operation, codes = request.failure ? [request.failure] : [] } = request.graphql?.outcome ?? {};
      const [route, status] = [
        request.routeOptions.url ?? 'other',
        reply.raw.writableFinished ? reply.statusCode : CLOSED,
      ];
      metrics.seconds.observe({ route, status }, milliseconds / 1000);
      for (const code of codes) metrics.errors.inc({ code });
      const { method } = request;
      request.log.info(
        { method, route, status, milliseconds: Math.round(milliseconds), client, operation, codes },
        'request',
      );
    });
    done();
  });
}

/** For supervisors, which are never rate-limited. */
export function addStatusRoutes(server: FastifyInstance, app: Nosograph, { registry }: Metrics): void {
  const options = { config: { rateLimit: false as const } };
  server.get('/health', options, () => ({ status: 'ok' }));
  server.get('/ready', options, async (_, reply) => {
    try {
      const { scoresStale } = await app.view();
      return { status: 'ready', scoresStale };
    } catch (error) {
      if (!(error instanceof NosographError)) throw error;
      return reply.code(503).send({ status: 'unavailable', code: error.code, message: error.message });
    }
  });
  server.get('/metrics', (_, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
