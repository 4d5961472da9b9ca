import { finished } from 'node:stream/promises';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply } from 'fastify';
import type { HeavyPlaces } from '../limits/heavy-places.js';

/** How many times a request's time limit a client may take to read a heavy response. */
const READING_FACTOR = 10;

/** The place is kept until the client has read the response, since that lies in memory until then. */
export async function holdPlace(places: HeavyPlaces, reply: FastifyReply): Promise<void> {
  const cutOff = setTimeout(
    () => reply.raw.destroy(),
    READING_FACTOR * 1000 * places.limits.requestTimeoutSeconds,
  );
  const ended = finished(reply.raw)
    .catch(() => undefined)
    .finally(() => clearTimeout(cutOff));
  await places.take(normalizeIP(reply.request.ip ?? ''), ended).catch((refusal: unknown) => {
    reply.header('retry-after', 5);
    throw refusal;
  });
}
