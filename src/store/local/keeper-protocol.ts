import type { Java } from './find-java.js';
import type { Jars } from './install-jars.js';
import type { LocalSettings } from './local-settings.js';
import { homeFiles } from './local-settings.js';
import { readIfPresent } from './read-if-present.js';

// The keeper is a small detached process that owns a home's Neo4j. Each user holds a loopback connection
// to it, which the system closes however the user ends. Messages are lines of JSON: the user sends a
// KeeperRequest and gets a KeeperGreeting at once, then (for `use` and `pin`) a KeeperOutcome.

/** What a new keeper is sent by the process that spawns it. */
export interface Launch {
  settings: LocalSettings;
  java: Java;
  jars: Jars;
}

/** The content of keeper.json. Only the home's owner can read the token. */
export interface KeeperAddress {
  pid: number;
  port: number;
  token: string;
}

/** `pin` keeps Neo4j up without users, until `unpin`. */
export type KeeperAction = 'use' | 'pin' | 'unpin' | 'status';

export interface KeeperRequest {
  token: string;
  action: KeeperAction;
}

export interface KeeperStatus {
  uri: string;
  /** False while Neo4j starts or stops. */
  ready: boolean;
  users: number;
  pinned: boolean;
  keeperPid: number;
  neo4jPid?: number;
}

export interface KeeperGreeting {
  keeper: KeeperStatus;
}

/** Without `failure`, Neo4j is ready. */
export interface KeeperOutcome {
  failure?: string;
}

/** Undefined for anything that is not JSON: a stale file or port may hold anything. */
export function parseMessage<T>(text: string): Partial<T> | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keeperAddress(home: string): Partial<KeeperAddress> {
  return parseMessage<KeeperAddress>(readIfPresent(homeFiles(home).keeper)) ?? {};
}
