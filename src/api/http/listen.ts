import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../../services/nosograph.js';
import { createServer } from './server.js';

export interface Listening {
  address: string;
  /** Lets the requests under way finish. */
  close(): Promise<void>;
}

export async function listen(app: Nosograph): Promise<Listening> {
  const { host, port } = app.configuration;
  const server = await createServer(app);
  try {
    return { address: await server.listen({ host, port }), close: () => server.close() };
  } catch (error) {
    await server.close();
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'another program uses that port' : (error as Error).message;
    throw new NosographError(
      'BAD_CONFIGURATION',
      `Cannot listen on ${host}:${port}: ${cause}. Choose another with --port or --host.`,
    );
  }
}
