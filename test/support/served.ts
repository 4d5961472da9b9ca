import { afterAll, beforeAll, inject } from 'vitest';
import { startCli, type RunningCli } from './run-cli.js';

/** Runs `nosograph serve` on the project's Neo4j for this suite, and gives its origin once the tests run. */
export function useServed(): () => string {
  let server: RunningCli;
  let origin: string;
  beforeAll(async () => {
    server = startCli(['serve', '--port', '0'], { connection: inject('neo4j') });
    [, origin] = await server.printed(/ready at (http:\S+?)\/ /);
  });
  afterAll(async () => {
    server?.child.kill();
    await server?.done;
  });
  return () => origin;
}
