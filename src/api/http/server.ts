import { fastifyApolloHandler } from '@as-integrations/fastify';
import fastify from 'fastify';
import type { FastifyInstance } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../../services/nosograph.js';
import { startApollo } from '../apollo.js';
import { Context } from '../context.js';
import { isAllowedHost } from './host-check.js';

/** The HTTP server, not yet listening. It sends no CORS header, so other origins cannot read it. */
export async function createServer(app: Nosograph): Promise<FastifyInstance> {
  const server = fastify({ logger: { level: 'warn', stream: process.stderr }, bodyLimit: 4 * 2 ** 20 });
  const apollo = await startApollo((err) => server.log.error({ err }));
  server.addHook('onClose', () => apollo.stop());

  server.addHook('onRequest', async (request, reply) => {
    if (isAllowedHost(request.hostname, app.configuration.allowedHosts)) return undefined;
    const message = 'This server does not answer to that host name. Add it to NOSOGRAPH_ALLOWED_HOSTS.';
    return reply.code(403).send({ errors: [{ message, extensions: { code: 'FORBIDDEN_HOST' } }] });
  });

  server.route({
    url: '/graphql',
    method: ['GET', 'POST'],
    handler: fastifyApolloHandler(apollo, {
      context: async (request) => new Context(app, { authorization: request.headers.authorization }),
    }),
  });
  server.get('/health', () => ({ status: 'ok' }));
  server.get('/ready', async (_, reply) => {
    try {
      const { scoresStale } = await app.view();
      return { status: 'ready', scoresStale };
    } catch (error) {
      if (!(error instanceof NosographError)) throw error;
      return reply.code(503).send({ status: 'unavailable', code: error.code, message: error.message });
    }
  });
  return server;
}
