import type { Command } from 'commander';
import { loadConfiguration } from '../../services/configuration.js';
import {
  databaseStatus,
  startDatabase,
  stopDatabase,
  type DatabaseStatus,
} from '../../services/local-database.js';
import { print, progress } from '../progress.js';

export function register(program: Command): void {
  const db = program.command('db').description('control the local Neo4j');
  const add = (name: string, description: string, run: () => Promise<DatabaseStatus>): unknown =>
    db
      .command(name)
      .description(description)
      .option('--json', 'print the status as JSON')
      .action(async ({ json }: { json?: boolean }) => {
        const status = await run();
        print(json ? JSON.stringify(status) : describe(status));
      });

  add('start', 'keep it running, so that other commands need not start it', () =>
    startDatabase(loadConfiguration(), progress),
  );
  add('stop', 'stop it, as soon as no other command uses it', () => stopDatabase(loadConfiguration()));
  add('status', 'say whether it runs, and where', () => databaseStatus(loadConfiguration()));
}

function describe(status: DatabaseStatus): string {
  if (!status.running) return `Neo4j is stopped.\nHome:     ${status.home}`;
  const until = status.pinned ? '`nosograph db stop`' : 'the last command that uses it ends';
  return [
    status.ready
      ? `Neo4j is running (pid ${status.neo4jPid}), until ${until}.`
      : 'Neo4j is starting or stopping.',
    `Address:  ${status.uri}`,
    `Account:  neo4j, with the password in ${status.passwordFile}`,
    `Commands: ${status.users} using it`,
    `Home:     ${status.home}`,
    `Log:      ${status.log}`,
  ].join('\n');
}
