import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import { queryRunner } from '../../src/api/run-query.js';
import { silent } from '../../src/domain/progress.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { importFiles, readFiles } from '../../src/services/import/import-files.js';
import { Nosograph } from '../../src/services/nosograph.js';

/** Another process's hold on the project's Neo4j, inside this one. */
export async function openGraph(env = {}) {
  const { uri, username, password } = inject('neo4j');
  const configuration = loadConfiguration({
    ...{ NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password },
    ...{ NOSOGRAPH_WRITE_TOKEN: 'test-token', ...env },
  });
  const app = await Nosograph.open(configuration, silent);
  const run = await queryRunner(app);
  /** The whole response, as a client would decode it. */
  const respond = async (text, variables?) => JSON.parse(JSON.stringify(await run(text, variables)));
  return {
    app,
    respond,
    /** The data of an operation that must not fail. */
    async query(text, variables?) {
      const { data, errors } = await respond(text, variables);
      if (errors) throw new Error(JSON.stringify(errors.slice(0, 3), null, 2));
      return data;
    },
    /** The first error of one that must. */
    async failure(text, variables?) {
      const { errors } = await respond(text, variables);
      if (!errors) throw new Error('The operation did not fail.');
      return { message: errors[0].message, ...errors[0].extensions };
    },
    /** Imports files given as name and content, with `|` for a tab. It does not score. */
    async importText(
      files: Record<string, string>,
      { source = undefined, progress = silent, ...options } = {},
    ) {
      const folder = mkdtempSync(join(tmpdir(), 'nosograph-'));
      try {
        const paths = Object.entries(files).map(([name, text]) => {
          writeFileSync(join(folder, name), text.replaceAll('|', '\t'));
          return { path: join(folder, name), provenance: { name: source } };
        });
        return await importFiles(app, await readFiles(paths, silent), options, progress);
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

export type TestGraph = Awaited<ReturnType<typeof openGraph>>;

/** Opens the graph for the tests of this file or suite. Its members are there once they run. */
export function useGraph(env = {}): TestGraph {
  const graph = {} as TestGraph;
  beforeAll(async () => void Object.assign(graph, await openGraph(env)));
  afterAll(() => graph.app?.close());
  return graph;
}

/** The same on the scratch instance, which is emptied once, or before each test. */
export function useEmptyGraph({ each = true, env = {} } = {}): TestGraph {
  beforeAll(wipe);
  const graph = useGraph(env);
  if (each) {
    beforeEach(async () => {
      await graph.app.upkeep.idle();
      await wipe();
    });
  }
  return graph;
}

/** Looks at the database from outside the product. */
export async function cypher(text, parameters = {}) {
  const { uri, username, password } = inject('neo4j');
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  try {
    const { records } = await driver.session().run(text, parameters);
    return records.map((record) => record.toObject());
  } finally {
    await driver.close();
  }
}

export async function wipe() {
  await cypher('MATCH (node) CALL (node) { DETACH DELETE node } IN TRANSACTIONS OF 2000 ROWS');
}

export const names = (connection) => connection.nodes.map((node) => node.name);
