import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Settings that say how to get Neo4j on this machine, and reach no graph. */
const KEPT = /^NOSOGRAPH_(CACHE|JAVA|MAVEN_MIRROR|TEST_\w+)$/;

export const unusedHome = () => join(tmpdir(), `nosograph-test-${randomUUID()}`);

/** Tests wipe graphs, so neither they nor the commands that they run may find the developer's own. */
export function isolateEnvironment() {
  for (const name of Object.keys(process.env)) {
    if (/^(NEO4J|NOSOGRAPH)_/.test(name) && !KEPT.test(name)) delete process.env[name];
  }
  process.env.NOSOGRAPH_HOME = unusedHome();
}
