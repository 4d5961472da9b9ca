import { readdirSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import type { Connection } from '../../../src/domain/connection.js';
import { runCli } from '../run-cli.js';
import { hasShared, shared } from '../shared.js';
import { keptInstance } from './kept-instance.js';
import { temporaryInstance } from './temporary-instance.js';

declare module 'vitest' {
  interface ProvidedContext {
    neo4j: Connection;
  }
}

const filesIn = (folder: string) => readdirSync(shared(folder)).map((name) => shared(`${folder}/${name}`));

/** The command that fills each read-only fixture. */
const FIXTURES: Record<string, { needsShared?: boolean; command: () => string[] }> = {
  demo: { command: () => ['load', 'demo'] },
  paper: { needsShared: true, command: () => ['import', ...filesIn('data/paper')] },
  public: { needsShared: true, command: () => ['load', 'public', '--from', shared('data/raw')] },
};

/** Vitest runs this only for projects that have a test file in the run. */
export default async function setUpNeo4j(project: TestProject) {
  const { name } = project;
  const fixture = FIXTURES[name];
  if (fixture?.needsShared && !hasShared) {
    console.warn(`Skipping the ${name} tests: they need the reference data in ../shared.`);
    return undefined;
  }

  async function load(connection: Connection) {
    console.warn(`Loading the ${name} fixture`);
    const { code, stderr } = await runCli(fixture.command(), { connection });
    if (code !== 0) throw new Error(`The ${name} fixture did not load:\n${stderr}`);
  }

  const instance = process.env.NOSOGRAPH_TEST_HOME ? keptInstance : temporaryInstance;
  const { release, ...connection } = await instance(name, fixture && load);
  project.provide('neo4j', connection);
  return release;
}
