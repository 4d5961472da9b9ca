import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { afterAll, afterEach, expect, vi } from 'vitest';
import type { Connection } from '../../src/domain/connection.js';
import { startCli, type RunningCli } from './run-cli.js';
import { client, WRITE_TOKEN } from './http-client.js';

/** Waits on a condition. The time is only there to end a hang. */
export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 150_000, interval: 50 });

/** Real processes on one Neo4j, and the means to catch one in the middle of its work. */
export function useProcesses(connectionOf: () => Connection) {
  const started: RunningCli[] = [];
  const sessions: { close(): Promise<void> }[] = [];
  const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
  const open = () => {
    const { uri, username, password } = connectionOf();
    return neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  };
  afterEach(async () => void (await Promise.all(sessions.splice(0).map((driver) => driver.close()))));
  afterAll(async () => {
    await killAll();
    rmSync(folder, { recursive: true });
  });

  async function killAll() {
    await Promise.all(started.splice(0).map(kill));
  }

  function start(args: string[], env = {}) {
    const running = startCli(args, {
      connection: connectionOf(),
      env: { NOSOGRAPH_WRITE_TOKEN: WRITE_TOKEN, ...env },
    });
    started.push(running);
    return running;
  }

  async function cypher(text: string, parameters = {}) {
    const driver = open();
    const { records } = await driver
      .session()
      .run(text, parameters)
      .finally(() => driver.close());
    return records.map((record) => record.toObject());
  }

  return {
    start,
    killAll,
    cypher,
    async serve(env = {}) {
      const running = start(['serve', '--port', '0'], env);
      return { ...running, ...client((await running.printed(/ready at (\S+)\//))[1]) };
    },
    /** Writes files given as name and content, with `|` for a tab. */
    files: (files: Record<string, string>) =>
      Object.entries(files).map(([name, text]) => {
        writeFileSync(join(folder, name), text.replaceAll('|', '\t'));
        return join(folder, name);
      }),
    /** Runs a statement and keeps its locks, until the function that it returns is called. */
    async hold(text: string) {
      const driver = open();
      sessions.push(driver);
      const transaction = await driver.session().beginTransaction();
      await transaction.run(text);
      return () => transaction.rollback();
    },
    migrationBegun: () =>
      eventually(async () =>
        expect(
          await cypher('SHOW INDEXES YIELD name WHERE name = "nosograph_store" RETURN name'),
        ).toHaveLength(1),
      ),
    /** Resolves when a statement with this text in it waits for a lock. */
    blocked: (text: string, condition = 'true') =>
      eventually(async () => {
        const rows = await cypher(
          `SHOW TRANSACTIONS YIELD status, currentQuery, metaData
          WHERE status STARTS WITH 'Blocked' AND currentQuery CONTAINS $text AND ${condition} RETURN status`,
          { text },
        );
        expect(rows, `a blocked ${text}`).not.toEqual([]);
      }),
  };
}

export function kill({ child, done }: RunningCli) {
  child.kill('SIGKILL');
  return done;
}

export async function succeeds({ done }: RunningCli) {
  const { code, stdout, stderr } = await done;
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Locks that stop a process at a known point, each with a text of the statement that then waits. */
export const STOPS = {
  /** After its claims are written, and before its link to melanoma is. Only deleting a node holds a new link up before its commit. */
  write: {
    lock: "MATCH (node:NosographEntity {id: 'DOID:1909'}) DETACH DELETE node",
    statement: ':LNCRNA_DISEASE',
  },
  /** With its snapshots stored, about to publish. */
  run: { lock: 'MATCH (node:NosographStore) SET node.held = true', statement: 'CREATE (:NosographRun' },
  /** Before its last constraints. Neo4j does not show that wait, so `migrationBegun` looks for the first. */
  migration: { lock: 'CREATE (:NosographEntity)' },
};
