import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  parseMessage,
  type KeeperGreeting,
  type KeeperOutcome,
  type KeeperRequest,
  type KeeperStatus,
  type Launch,
} from './keeper-protocol.js';
import { startNeo4j, type Neo4jProcess } from './start-neo4j.js';

const RETRY_MILLISECONDS = 3000;

const send = (socket: Socket, message: KeeperGreeting | KeeperOutcome): unknown =>
  socket.write(`${JSON.stringify(message)}\n`);

/** Keeps Neo4j running for as long as it is wanted, and no longer. */
export class Keeper {
  private readonly users = new Set<Socket>();
  /** Users who have not yet been told an outcome, and whether each asked to pin. */
  private readonly waiting = new Map<Socket, boolean>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private neo4j?: Neo4jProcess;
  private pinned = false;
  private dismissed = false;
  /** The spawner counts as a user until it has had the time to connect. */
  private spawning = true;

  constructor(
    private readonly launch: Launch,
    private readonly boltPort: number,
    private readonly token: string,
    spawnerGone: Promise<unknown>,
  ) {
    void spawnerGone.then(() => this.change(() => (this.spawning = false)));
  }

  async run(): Promise<void> {
    while (this.wanted) {
      try {
        // A start is never cut short: Neo4j is not ready for a signal until it is up.
        const neo4j = await startNeo4j(this.launch, this.boltPort);
        this.neo4j = neo4j;
        this.answer({});
        await Promise.race([neo4j.exited, this.until(() => !this.wanted)]);
        this.neo4j = undefined;
        await neo4j.stop();
      } catch (error) {
        await this.until(() => !this.spawning);
        this.answer({ failure: (error as Error).message });
        await Promise.race([sleep(RETRY_MILLISECONDS), this.until(() => !this.wanted)]);
      }
    }
  }

  dismiss(): void {
    this.change(() => (this.dismissed = true));
  }

  admit(socket: Socket): void {
    socket.on('error', () => undefined);
    socket.once('close', () => this.remove(socket));
    socket.once('end', () => socket.end());
    // A request is one short write on loopback, so it arrives whole.
    socket.once('data', (line) => {
      const request = parseMessage<KeeperRequest>(line.toString());
      if (request?.token === this.token) this.serve(socket, request);
      else socket.destroy();
    });
  }

  private serve(socket: Socket, { action }: Partial<KeeperRequest>): void {
    send(socket, { keeper: this.status });
    if (action === 'status') return;
    if (action === 'unpin') this.change(() => (this.pinned = false));
    else {
      this.change(() => this.users.add(socket));
      this.waiting.set(socket, action === 'pin');
      if (this.neo4j) this.answer({});
    }
    // The last to leave is kept on the line until this process ends, and so knows that Neo4j has stopped.
    socket.removeAllListeners('end').once('end', () => {
      this.remove(socket);
      void this.until(() => this.wanted).then(() => socket.end());
    });
  }

  private answer(outcome: KeeperOutcome): void {
    for (const [socket, pins] of this.waiting) {
      this.pinned ||= pins && !outcome.failure;
      send(socket, outcome);
    }
    this.waiting.clear();
  }

  private remove(socket: Socket): void {
    this.waiting.delete(socket);
    this.change(() => this.users.delete(socket));
  }

  private get wanted(): boolean {
    return !this.dismissed && (this.spawning || this.pinned || this.users.size > 0);
  }

  private get status(): KeeperStatus {
    return {
      uri: `bolt://127.0.0.1:${this.boltPort}`,
      ready: this.neo4j !== undefined,
      users: this.users.size,
      pinned: this.pinned,
      keeperPid: process.pid,
      neo4jPid: this.neo4j?.pid,
    };
  }

  private change(apply: () => unknown): void {
    apply();
    this.changes.emit('change');
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!condition()) await once(this.changes, 'change');
  }
}
