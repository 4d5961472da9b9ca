import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../../services/nosograph.js';
import { startApollo } from '../apollo.js';
import { Context } from '../context.js';
import { Budget } from '../limits/budget.js';
import type { HeavyPlaces } from '../limits/heavy-places.js';
import { holdPlace } from './hold-place.js';

const CLIENT_LEFT = new NosographError('CLIENT_LEFT', 'The client left before its answer was ready.');

export async function addGraphqlRoute(
  server: FastifyInstance,
  app: Nosograph,
  places: HeavyPlaces,
): Promise<void> {
  const apollo = await startApollo(app.configuration, app.log);
  server.addHook('onClose', () => apollo.stop());
  server.route({
    url: '/graphql',
    method: ['GET', 'POST'],
    handler: fastifyApolloHandler(apollo, {
      async context(request, reply) {
        const budget = new Budget(app.configuration, () => holdPlace(places, reply));
        reply.raw.once('close', () => reply.raw.writableFinished || budget.stop(CLIENT_LEFT));
        const { authorization } = request.headers;
        return (request.graphql = new Context(app, { authorization, budget, log: request.log }));
      },
    }),
  });
}
