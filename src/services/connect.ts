import type { HeldConnection } from '../domain/connection.js';
import type { Progress } from '../domain/progress.js';
import { useLocalServer } from '../store/local/local-server.js';
import type { Configuration } from './configuration.js';

/** The Neo4j at NEO4J_URI if that is set, and otherwise the local one, started if need be. */
export async function connect(configuration: Configuration, progress: Progress): Promise<HeldConnection> {
  if (!configuration.neo4jUri) return useLocalServer(configuration, progress);
  return {
    uri: configuration.neo4jUri,
    username: configuration.neo4jUsername,
    password: configuration.neo4jPassword ?? '',
    database: configuration.neo4jDatabase,
    release: async () => undefined,
  };
}
