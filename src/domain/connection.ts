/** Where a Neo4j is and how to sign in to it. */
export interface Connection {
  uri: string;
  username: string;
  password: string;
  /** The server's default database where absent. */
  database?: string;
}

/** A connection that keeps the local Neo4j, where that is what it reaches, running until released. */
export interface HeldConnection extends Connection {
  release(): Promise<void>;
}
