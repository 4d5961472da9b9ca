import { readdirSync } from 'node:fs';
import { NosographError } from '../domain/nosograph-error.js';
import { packageFile } from '../domain/package-file.js';
import type { Executor } from './executor.js';
import { readHead } from './head.js';
import type { Head } from './head.js';
import { statement } from './statement.js';

const MIGRATIONS = readdirSync(packageFile('cypher/migrations')).sort();

const NAME_TAKEN = 'Neo.ClientError.Schema.IndexWithNameAlreadyExists';

export const FORMAT_VERSION = MIGRATIONS.length;

/**
 * The head of the store, brought to this release's format first. Every statement of a migration can be
 * repeated, and its number is recorded last, so an interrupted or a concurrent one is simply run again.
 */
export async function migratedHead(executor: Executor): Promise<Head> {
  const head = await readHead(executor);
  const formatVersion = head?.formatVersion ?? 0;
  if (formatVersion === FORMAT_VERSION) return head!;
  if (formatVersion > FORMAT_VERSION) {
    throw new NosographError(
      'STORE_TOO_NEW',
      `This graph has format version ${formatVersion}, and this nosograph reads up to ${FORMAT_VERSION}. ` +
        'Upgrade nosograph. The graph was not changed.',
    );
  }
  const migration = statement(`migrations/${MIGRATIONS[formatVersion].replace('.cypher', '')}`);
  for (const text of migration.split(/;\s*$/m)) if (text.trim()) await apply(executor, text);
  await executor.write('store/await-indexes');
  await executor.write('store/record-format', { formatVersion: formatVersion + 1 });
  return migratedHead(executor);
}

/** Neo4j commits a constraint's index first. If it dies between the two, that index blocks the constraint's name. */
async function apply(executor: Executor, text: string): Promise<void> {
  try {
    await executor.alterSchema(text);
  } catch (error) {
    const name = /CREATE CONSTRAINT (\w+)/.exec(text)?.[1];
    if (!name || (error as { code?: string }).code !== NAME_TAKEN) throw error;
    await executor.alterSchema(`DROP INDEX ${name} IF EXISTS`);
    await executor.alterSchema(text);
  }
}
