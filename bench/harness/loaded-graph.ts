import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import type { Connection } from '../../src/domain/connection.js';
import { silent } from '../../src/domain/progress.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { connect } from '../../src/services/connect.js';
import { importFiles, readFiles } from '../../src/services/import/import-files.js';
import { Nosograph } from '../../src/services/nosograph.js';

export interface Bench {
  app: Nosograph;
  connection: Connection;
  /** For the peer: any statement, in a transaction of its own. */
  cypher(text: string, parameters?: object): Promise<Record<string, never>[]>;
}

/** An empty local Neo4j that both sides use, and that is deleted afterwards. Never the user's own. */
export async function withNeo4j<T>(work: (bench: Bench) => Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), 'nosograph-bench-'));
  const configuration = { ...loadConfiguration(), home, neo4jUri: undefined };
  const connection = await connect(configuration, silent);
  const app = await Nosograph.open(configuration, silent);
  const { uri, username, password } = connection;
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  async function cypher(text: string, parameters = {}) {
    const session = driver.session({ database: 'neo4j' });
    const { records } = await session.run(text, parameters).finally(() => session.close());
    return records.map((record) => record.toObject() as Record<string, never>);
  }
  try {
    return await work({ app, connection, cypher });
  } finally {
    await driver.close();
    await app.close();
    await connection.release();
    rmSync(home, { recursive: true });
  }
}

export function paperFiles(data: string): string[] {
  return readdirSync(join(data, 'paper')).map((name) => join(data, 'paper', name));
}

export async function importPaths(app: Nosograph, paths: string[]): Promise<void> {
  await importFiles(
    app,
    await readFiles(
      paths.map((path) => ({ path })),
      silent,
    ),
    {},
    silent,
  );
}
