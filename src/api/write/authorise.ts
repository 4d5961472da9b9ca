import { hash, timingSafeEqual } from 'node:crypto';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Context } from '../context.js';

export function authorise({ app, request }: Context): void {
  const token = app.configuration.writeToken;
  if (!token) {
    throw new NosographError(
      'WRITES_DISABLED',
      'Writes are off. Start the server with NOSOGRAPH_WRITE_TOKEN set.',
    );
  }
  // Hashes have one length, so the time taken tells nothing of the token.
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
  const given = /^Bearer (.+)$/i.exec(request.authorization ?? '')?.[1] ?? '';
  if (!timingSafeEqual(digest(given), digest(token))) {
    throw new NosographError(
      'UNAUTHENTICATED',
      'The write token is missing or wrong. Send it in the header "Authorization: Bearer TOKEN".',
    );
  }
}
