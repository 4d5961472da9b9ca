import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import {
  keeperAddress,
  parseMessage,
  type KeeperAction,
  type KeeperGreeting,
  type KeeperOutcome,
  type KeeperStatus,
} from './keeper-protocol.js';

export interface KeeperLine {
  status: KeeperStatus;
  /** Waits for Neo4j to be ready or to fail; undefined if the keeper went first. */
  outcome(): Promise<KeeperOutcome | undefined>;
  closed: Promise<void>;
  /** Where this was the last use of Neo4j, waits until it has stopped. */
  leave(): Promise<void>;
}

const GREETING_MILLISECONDS = 15_000;

/** Undefined where the home has no live keeper, whatever keeper.json says. */
export async function askKeeper(home: string, action: KeeperAction): Promise<KeeperLine | undefined> {
  const { pid, port, token } = keeperAddress(home);
  if (!pid || !port || !isAlive(pid)) return undefined;

  const socket = connect({ host: '127.0.0.1', port, timeout: GREETING_MILLISECONDS });
  const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
  socket.on('timeout', () => socket.destroy());
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const next = async <T>(): Promise<Partial<T> | undefined> => {
    const line = await Promise.race([lines.next(), closed]).catch(() => undefined);
    return parseMessage<T>(line?.value ?? '');
  };

  socket.on('error', () => undefined).write(`${JSON.stringify({ token, action })}\n`);
  const status = (await next<KeeperGreeting>())?.keeper;
  if (!status) return void socket.destroy();
  socket.setTimeout(0);

  return {
    status,
    closed,
    // From then on the line alone does not keep this process alive.
    outcome: () => next<KeeperOutcome>().finally(() => socket.unref()),
    leave: () => {
      socket.ref().end();
      return closed;
    },
  };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
