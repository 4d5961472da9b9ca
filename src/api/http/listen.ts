import type { FastifyInstance } from 'fastify';
import type { Nosograph } from '../../services/nosograph.js';
import { cannotListen } from './check-port.js';
import { createServer } from './server.js';

export interface Listening {
  address: string;
  /** Lets the requests under way finish. */
  close(): Promise<void>;
}

export async function listen(app: Nosograph): Promise<Listening> {
  const { host, port, requestTimeoutSeconds } = app.configuration;
  const server = await createServer(app);
  try {
    return {
      address: await server.listen({ host, port }),
      close: () => drain(server, requestTimeoutSeconds),
    };
  } catch (error) {
    await server.close();
    throw cannotListen({ host, port }, error as Error);
  }
}

/** Node closes only the connections that are idle at first, and waits for the clients to close the others. */
async function drain(server: FastifyInstance, seconds: number): Promise<void> {
  const closeIdle = setInterval(() => server.server.closeIdleConnections(), 50);
  const closeAll = setTimeout(() => server.server.closeAllConnections(), (seconds + 1) * 1000);
  await server.close();
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}
