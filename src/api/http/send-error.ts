import type { FastifyError, FastifyReply } from 'fastify';
import { NosographError } from '../../domain/nosograph-error.js';
import { formatError, statusOf } from '../format-error.js';
import { overLimit } from '../limits/limits.js';
import type { Limits } from '../limits/limits.js';

/** A failure outside GraphQL has the same form as one inside, so a client needs to read only one. */
export function sendError(error: FastifyError, reply: FastifyReply, limits: Limits): FastifyReply {
  const { statusCode = 500 } = error;
  let cause: Error = error;
  if (statusCode === 413) cause = overLimit(limits, 'maxBodyBytes', 'The request has too many bytes.');
  // Only Fastify's own messages are known to be fit for clients.
  else if (statusCode < 500)
    cause = new NosographError(
      'BAD_REQUEST',
      error.code?.startsWith('FST_') ? error.message : 'The request is malformed.',
    );
  const formatted = formatError(cause, reply.log);
  // Fastify would close at once, and a client that is still sending would see a broken pipe, not the refusal.
  reply.removeHeader('connection');
  reply.request.failure = String(formatted.extensions?.code);
  return reply
    .code(error instanceof NosographError ? statusOf(error) : statusCode)
    .type('application/json')
    .removeHeader('content-disposition')
    .send({ errors: [formatted] });
}
