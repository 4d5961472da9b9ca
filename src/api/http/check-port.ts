import { once } from 'node:events';
import { createServer } from 'node:net';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Configuration } from '../../services/configuration.js';

type Address = Pick<Configuration, 'host' | 'port'>;

/** Tries the port and gives it back, so that nobody waits through a load to hear that it is taken. */
export async function checkPort({ host, port }: Address): Promise<void> {
  const trial = createServer((socket) => socket.destroy()).listen({ host, port });
  await once(trial, 'listening').catch((error: Error) => Promise.reject(cannotListen({ host, port }, error)));
  await once(trial.close(), 'close');
}

export function cannotListen({ host, port }: Address, error: NodeJS.ErrnoException): NosographError {
  const cause = error.code === 'EADDRINUSE' ? 'another program uses that port' : error.message;
  return new NosographError(
    'BAD_CONFIGURATION',
    `Cannot listen on ${host}:${port}: ${cause}. Choose another with --port or --host.`,
  );
}
