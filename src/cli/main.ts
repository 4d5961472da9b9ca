import { Command } from 'commander';
import { NosographError } from '../domain/nosograph-error.js';
import { RELEASE } from '../domain/release.js';
import * as backup from './commands/backup.js';
import * as db from './commands/db.js';
import * as evaluate from './commands/evaluate.js';
import * as exportCommand from './commands/export.js';
import * as importCommand from './commands/import.js';
import * as load from './commands/load.js';
import * as predict from './commands/predict.js';
import * as query from './commands/query.js';
import * as reproduce from './commands/reproduce.js';
import * as score from './commands/score.js';
import * as serve from './commands/serve.js';
import * as sources from './commands/sources.js';
import { tell } from './progress.js';

const COMMANDS = [
  serve,
  importCommand,
  load,
  sources,
  score,
  query,
  predict,
  evaluate,
  reproduce,
  exportCommand,
  backup,
  db,
];

const program = new Command('nosograph')
  .description('A knowledge graph of diseases, genes, ncRNAs and drugs, with explained predictions')
  .version(RELEASE)
  .showHelpAfterError('(add --help for the options)');
for (const command of COMMANDS) command.register(program);

// `nosograph predict ... | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof NosographError || (error as NodeJS.ErrnoException).syscall;
  tell(`error: ${isExpected ? (error as Error).message : (error as Error).stack}`);
  process.exitCode = 1;
  // A connection to a Neo4j that hangs would keep the process alive.
  setTimeout(() => process.exit(), 1000).unref();
}
