import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Configuration } from '../../services/configuration.js';
import { overLimit } from '../limits/limits.js';
import { isAllowedHost } from './host-check.js';

// The explorer replaces the policy on its own pages. Whether to insist on HTTPS is up to the proxy that serves it.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
  },
  strictTransportSecurity: false,
  xFrameOptions: { action: 'deny' },
});

/** What every request passes first. It holds for the routes that are added afterwards. */
export async function protect(server: FastifyInstance, configuration: Configuration): Promise<void> {
  const { allowedHosts, corsOrigins, requestsPerMinute } = configuration;
  server.addHook('onRequest', (request, reply, done) => {
    securityHeaders(request.raw, reply.raw, () => undefined);
    // Not `request.hostname`: a page can set X-Forwarded-Host, and its browser may be at a trusted address.
    if (isAllowedHost((request.headers.host ?? '').replace(/:\d*$/, ''), allowedHosts)) return done();
    const message = 'This server does not answer to that host name. Add it to NOSOGRAPH_ALLOWED_HOSTS.';
    return done(new NosographError('FORBIDDEN_HOST', message));
  });
  if (corsOrigins.length > 0) {
    await server.register(cors, {
      origin: corsOrigins.includes('*') ? '*' : corsOrigins,
      methods: ['GET', 'POST'],
      exposedHeaders: ['retry-after', 'x-request-id'],
      maxAge: 600,
    });
  }
  await server.register(rateLimit, {
    max: requestsPerMinute,
    timeWindow: 60_000,
    errorResponseBuilder: (_, { after }) =>
      overLimit(
        configuration,
        'requestsPerMinute',
        `Too many requests in a minute. Try again in ${after}.`,
        'RATE_LIMITED',
      ),
  });
}
