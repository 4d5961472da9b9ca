import { setTimeout as sleep } from 'node:timers/promises';
import neo4j, { Neo4jError } from 'neo4j-driver';
import type { Driver, Result, Session, SessionMode } from 'neo4j-driver';
import type { Connection } from '../domain/connection.js';
import { statement } from './statement.js';
import type { Substitutions } from './statement.js';
import { storeError } from './store-error.js';
import { Watchdog } from './watchdog.js';

export type Parameters = Record<string, unknown>;

/** Runs the statement `cypher/<name>.cypher`. */
export type Run = <Row>(...call: Call) => Promise<Row[]>;

type Call = [name: string, parameters?: Parameters, substitutions?: Substitutions];

export interface ExecutorOptions {
  /** The time limit of a read that serves a request. */
  readSeconds: number;
  /** How long Neo4j may answer nothing at all before short statements fail. */
  silenceSeconds: number;
}

/** The time limit of a write batch, and of a read that loads a whole part of the graph. */
const BULK_MILLISECONDS = 600_000;

/** Failures after which the transaction is known to have rolled back, so that repeating it is safe. */
const ROLLED_BACK = /DeadlockDetected|NotALeader|LeaderSwitch|EquivalentSchemaRule|Transaction\.Outdated/;

/** The one owner of sessions, access modes, bookmarks, time limits and integers. */
export class Executor {
  /** How many statements it has run. */
  statementCount = 0;
  private readonly driver: Driver;
  private readonly bookmarkManager = neo4j.bookmarkManager();
  readonly watchdog: Watchdog;

  constructor(
    private readonly connection: Connection,
    private readonly options: ExecutorOptions,
  ) {
    this.driver = neo4j.driver(connection.uri, neo4j.auth.basic(connection.username, connection.password), {
      disableLosslessIntegers: true,
      telemetryDisabled: true,
      connectionTimeout: 5000,
      fetchSize: -1,
      notificationFilter: { minimumSeverityLevel: 'OFF' },
    });
    this.watchdog = new Watchdog(options.silenceSeconds, () =>
      this.driver.verifyConnectivity({ database: connection.database }),
    );
  }

  readonly read: Run = (...call) =>
    this.watchdog.guard(() => this.autoCommit('READ', this.options.readSeconds * 1000, call));

  readonly load: Run = (...call) => this.autoCommit('READ', BULK_MILLISECONDS, call);

  readonly write: Run = (...call) => this.writeWithin(BULK_MILLISECONDS)(...call);

  /** Neo4j commits a lone statement by itself, so a process that is paused meanwhile holds no lock. */
  writeWithin(milliseconds: number): Run {
    return (...call) => this.watchdog.guard(() => this.autoCommit('WRITE', milliseconds, call));
  }

  /** Like `load`, for a result that is too large to hold twice: each row is converted as it comes. */
  scan<Row, Value>(call: Call, convert: (row: Row) => Value): Promise<Value[]> {
    return this.autoCommit('READ', BULK_MILLISECONDS, call, convert);
  }

  /** `metadata` lets another process find the transaction. */
  transaction<T>(metadata: Parameters, work: (run: Run) => Promise<T>): Promise<T> {
    return this.inSession('WRITE', async (session) => {
      const transaction = session.beginTransaction({
        timeout: BULK_MILLISECONDS,
        metadata: withIntegers(metadata),
      });
      const result = await work((name, parameters, substitutions) =>
        rowsOf(transaction.run(this.text(name, substitutions), withIntegers(parameters))),
      );
      await transaction.commit();
      return result;
    });
  }

  /** For the statements of a migration, which change the schema and so need a transaction each. */
  async alterSchema(text: string): Promise<void> {
    await this.inSession('WRITE', (session) => rowsOf(session.run(text, {}, { timeout: BULK_MILLISECONDS })));
  }

  /** It does not wait for a Neo4j that hangs. */
  close(): Promise<void> {
    const closed = this.driver.close().catch(() => undefined);
    return this.watchdog.guard(() => closed).catch(() => undefined);
  }

  /** It takes one round trip, where a managed transaction takes three. */
  private autoCommit<Row>(
    mode: SessionMode,
    timeout: number,
    [name, parameters, substitutions]: Call,
    convert?: (row: never) => Row,
  ): Promise<Row[]> {
    return this.inSession(mode, (session) =>
      rowsOf<Row>(
        session.run(this.text(name, substitutions), withIntegers(parameters), { timeout }),
        convert,
      ),
    );
  }

  private text(name: string, substitutions?: Substitutions): string {
    this.statementCount++;
    return statement(name, substitutions);
  }

  /**
   * The driver's own retries would repeat a commit whose answer was lost, and would keep a request waiting
   * while Neo4j is down. So only what is safe is repeated: a rolled-back write, or a read once, since its
   * pooled connection may have died.
   */
  private async inSession<T>(mode: SessionMode, work: (session: Session) => Promise<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      const session = this.driver.session({
        database: this.connection.database,
        defaultAccessMode: mode,
        bookmarkManager: this.bookmarkManager,
      });
      try {
        return await work(session);
      } catch (error) {
        const again =
          error instanceof Neo4jError &&
          (mode === 'READ' ? attempt < 1 && error.retryable : attempt < 20 && ROLLED_BACK.test(error.code));
        if (!again) throw storeError(error);
      } finally {
        await session.close().catch(() => undefined);
      }
      await sleep(attempt * 50 * Math.random());
    }
  }
}

/** The driver sends every number as a float, which LIMIT refuses and a property would keep. */
function withIntegers(parameters: Parameters = {}): Parameters {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => [
      name,
      Number.isSafeInteger(value) ? neo4j.int(value as number) : (value ?? null),
    ]),
  );
}

function rowsOf<Value>(result: Result, convert?: (row: never) => Value): Promise<Value[]> {
  const rows: Value[] = [];
  return new Promise((resolve, reject) =>
    result.subscribe({
      onNext: (record) =>
        void rows.push(convert ? convert(record.toObject() as never) : (record.toObject() as Value)),
      onCompleted: () => resolve(rows),
      onError: reject,
    }),
  );
}
