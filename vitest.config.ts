import { defineConfig } from 'vitest/config';
import { isolateEnvironment } from './test/support/harness/isolate-environment.js';

isolateEnvironment();

/** Each project is a folder of test/. Those with `neo4j` get an instance of their own, as `inject('neo4j')`. */
const PROJECTS = [
  { name: 'unit' },
  { name: 'scratch', neo4j: true, serial: true },
  { name: 'demo', neo4j: true },
  { name: 'paper', neo4j: true },
  { name: 'public', neo4j: true },
  // Tests that start, and kill, processes. Those that kill Neo4j start another for it.
  { name: 'process', neo4j: true, serial: true },
];

export default defineConfig({
  test: {
    globalSetup: 'test/support/harness/set-up-run.ts',
    projects: PROJECTS.map(({ name, neo4j, serial }, groupOrder) => ({
      // Vite would take graphql's ES module, and Node its CommonJS one for the libraries: two copies.
      resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
      test: {
        name,
        include: [`test/${name}/**/*.test.{ts,tsx}`],
        globalSetup: neo4j ? 'test/support/harness/set-up-neo4j.ts' : [],
        fileParallelism: !serial,
        // Vitest leaves a core idle by default, which only tests with a Neo4j beside them need.
        maxWorkers: name === 'unit' ? '100%' : undefined,
        sequence: { groupOrder },
        // Only there to end a hang: no test asserts a time.
        testTimeout: 180_000,
        hookTimeout: 300_000,
      },
    })),
  },
});
