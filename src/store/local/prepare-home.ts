import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { homeFiles, type LocalSettings } from './local-settings.js';
import { readIfPresent } from './read-if-present.js';

const HASH_ITERATIONS = 1024;

/** Writes what Neo4j reads as it starts. The caller removes `creating` once it has started. */
export function prepareHome({ home, localPageCache }: LocalSettings, boltPort: number): void {
  const files = homeFiles(home);
  // A store whose creation was cut short may not open. It is set aside, in case someone has put data there.
  if (existsSync(files.creating) && existsSync(join(files.data, 'databases'))) {
    renameSync(files.data, `${files.data}-unfinished-${Date.now()}`);
  }
  if (!existsSync(files.data)) writeFileSync(files.creating, '');
  for (const folder of [files.conf, dirname(files.log), join(files.data, 'dbms')]) {
    mkdirSync(folder, { recursive: true });
  }

  let password = readIfPresent(files.password);
  if (!password) {
    // The system database holds only the account, and is made anew for a new password; the graph is kept.
    for (const part of ['databases', 'transactions']) {
      rmSync(join(files.data, part, 'system'), { recursive: true, force: true });
    }
    password = randomBytes(24).toString('hex');
    writeFileSync(files.password, password, { mode: 0o600, flush: true });
  }
  writeFileSync(join(files.data, 'dbms', 'auth.ini'), initialAccount(password), { mode: 0o600 });

  const settings = {
    'server.bolt.listen_address': `127.0.0.1:${boltPort}`,
    'server.bolt.advertised_address': `127.0.0.1:${boltPort}`,
    'server.http.enabled': false,
    'dbms.usage_report.enabled': false,
    'server.memory.pagecache.size': localPageCache,
    // By default, logs take 256 MB a database at once, and are kept for two days.
    'db.tx_log.preallocate': false,
    'db.tx_log.rotation.size': '64m',
    'db.tx_log.rotation.retention_policy': 'keep_none',
    'internal.dbms.dump_diagnostics': false,
    // By default, stopping waits five seconds for connections that have already gone.
    'internal.dbms.bolt.netty_server_shutdown_quiet_period': 0,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(files.conf, 'neo4j.conf'), `# Rewritten at every start.\n${lines.join('')}`);
}

/**
 * What `neo4j-admin dbms set-initial-password` writes, read when the system database is created. Unlike
 * changing the password afterwards, it leaves no moment at which the well-known default one works.
 */
function initialAccount(password: string): string {
  const salt = randomBytes(32);
  let hash = Buffer.concat([salt, Buffer.from(password)]);
  for (let round = 0; round < HASH_ITERATIONS; round++) hash = createHash('sha256').update(hash).digest();
  return `neo4j:SHA-256,${hash.toString('hex')},${salt.toString('hex')},${HASH_ITERATIONS}:\n`;
}
