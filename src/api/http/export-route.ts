import { BlockList, isIPv6 } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Configuration } from '../../services/configuration.js';
import { openExport } from '../../services/export/open-export.js';
import type { Nosograph } from '../../services/nosograph.js';
import { HeavyPlaces } from '../limits/heavy-places.js';
import { holdPlace } from './hold-place.js';

const CLIENT_LEFT = new NosographError('CLIENT_LEFT', 'The client left before its export was complete.');

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function addExportRoute(server: FastifyInstance, app: Nosograph): void {
  // Places of their own, so that slow downloads keep no query waiting.
  const places = new HeavyPlaces(app.configuration);
  server.get<{ Params: { name: string }; Querystring: Record<string, string> }>(
    '/export/:name',
    // A HEAD request would compute the whole file, and throw it away.
    { exposeHeadRoute: false },
    async (request, reply) => {
      const left = new AbortController();
      reply.raw.once('close', () => left.abort(CLIENT_LEFT));
      await holdPlace(places, reply);
      left.signal.throwIfAborted();
      const { stream, mediaType, fileName } = await openExport(
        await app.view(),
        request.params.name,
        request.query,
        {
          redistributableOnly: !isPrivate(app.configuration, request),
          signal: left.signal,
        },
      );
      return reply
        .type(mediaType)
        .header('content-disposition', `attachment; filename="${fileName}"`)
        .send(stream);
    },
  );
}

/** Whether only this machine's own user can be asking. A proxy reaches loopback too, so any sign of one counts. */
function isPrivate(
  { host, allowedHosts, trustedProxies }: Configuration,
  { headers }: FastifyRequest,
): boolean {
  const isLoopback = host === 'localhost' || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
  const isForwarded = Object.keys(headers).some((name) =>
    /^(forwarded|via|x-forwarded-.*|x-real-ip)$/.test(name),
  );
  return isLoopback && allowedHosts.length === 0 && trustedProxies.length === 0 && !isForwarded;
}
