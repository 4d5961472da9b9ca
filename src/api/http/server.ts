import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import fastify, { LogController } from 'fastify';
import type { FastifyBaseLogger, FastifyError, FastifyInstance } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../../services/nosograph.js';
import { HeavyPlaces } from '../limits/heavy-places.js';
import { serveExplorer } from './explorer.js';
import { addExportRoute } from './export-route.js';
import { addGraphqlRoute } from './graphql-route.js';
import { createMetrics } from './metrics.js';
import { addStatusRoutes, observe } from './observe.js';
import { protect } from './protect.js';
import { sendError } from './send-error.js';

/** The HTTP server, not yet listening. */
export async function createServer(app: Nosograph): Promise<FastifyInstance> {
  const { configuration } = app;
  // Twice, so that a request meets its own deadline first and is told so.
  const patience = Math.ceil(2000 * configuration.requestTimeoutSeconds);
  const server = fastify({
    loggerInstance: app.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: requestId,
    trustProxy: configuration.trustedProxies.length > 0 && configuration.trustedProxies,
    bodyLimit: configuration.maxBodyBytes,
    requestTimeout: patience,
    connectionTimeout: patience,
    // A request that arrives on an open connection while the server drains is answered too.
    return503OnClosing: false,
    frameworkErrors: (error, _, reply) => void sendError(error, reply, configuration),
  });
  server.setErrorHandler((error: FastifyError, _, reply) => sendError(error, reply, configuration));
  server.setNotFoundHandler(() => {
    throw new NosographError('NOT_FOUND', 'Nothing is at this address. The API is at /graphql.');
  });

  const places = new HeavyPlaces(configuration);
  const metrics = createMetrics(app, places);
  observe(server, metrics);
  await protect(server, configuration);

  await addGraphqlRoute(server, app, places);
  addExportRoute(server, app);
  addStatusRoutes(server, app, metrics);
  await serveExplorer(server);
  return server;
}

/** A proxy's id is kept, so that its log and ours can be joined. */
function requestId({ headers }: IncomingMessage): string {
  const given = String(headers['x-request-id'] ?? '');
  return /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}
