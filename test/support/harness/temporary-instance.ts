import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Connection, HeldConnection } from '../../../src/domain/connection.js';
import { loadConfiguration } from '../../../src/services/configuration.js';
import { connect } from '../../../src/services/connect.js';
import { unusedHome } from './isolate-environment.js';

export type Load = (connection: Connection) => Promise<void>;

const IMAGE = 'neo4j:5.26-community';

const DOCKER_SOCKETS = [
  '/var/run/docker.sock',
  join(homedir(), '.docker/run/docker.sock'),
  join(process.env.XDG_RUNTIME_DIR ?? '/run', 'docker.sock'),
];

/** A new Neo4j that leaves nothing behind: a container where Docker answers, and the local server elsewhere. */
export async function temporaryInstance(name: string, load?: Load): Promise<HeldConnection> {
  console.warn(`Starting Neo4j for the ${name} tests`);
  const instance = (await dockerAnswers()) ? await container() : await localServer();
  await load?.(instance).catch(async (error) => {
    await instance.release();
    throw error;
  });
  return instance;
}

async function dockerAnswers() {
  if (process.env.NOSOGRAPH_TEST_DOCKER === 'false') return false;
  if (!process.env.DOCKER_HOST && !DOCKER_SOCKETS.some(existsSync)) return false;
  const { getContainerRuntimeClient } = await import('testcontainers');
  return getContainerRuntimeClient().then(Boolean, () => false);
}

async function container(): Promise<HeldConnection> {
  const { Neo4jContainer } = await import('@testcontainers/neo4j');
  const { localHeap, localPageCache } = loadConfiguration();
  const started = await new Neo4jContainer(IMAGE)
    .withEnvironment({
      NEO4J_server_memory_heap_max__size: localHeap,
      NEO4J_server_memory_pagecache_size: localPageCache,
    })
    .start();
  return {
    uri: started.getBoltUri(),
    username: started.getUsername(),
    password: started.getPassword(),
    release: async () => void (await started.stop()),
  };
}

async function localServer(): Promise<HeldConnection> {
  const home = unusedHome();
  const held = await connect({ ...loadConfiguration(), home }, () => undefined);
  return { ...held, release: () => held.release().then(() => rmSync(home, { recursive: true })) };
}
