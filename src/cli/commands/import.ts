import type { Command } from 'commander';
import { read, runImport } from '../run-import.js';
import type { RunOptions } from '../run-import.js';
import { withApp } from '../with-app.js';

interface Options extends RunOptions {
  source?: string;
  sourceVersion?: string;
  terms?: string;
  redistributable?: boolean;
  format?: string;
  columns?: string;
  sheet?: string;
}

export function register(program: Command): void {
  program
    .command('import')
    .description('add ontologies, database exports and tables to the graph, all or nothing, and score it')
    .argument('<file...>', 'files in any order; each is recognised by its content')
    .option('--source <name>', "the source to file them under (default: the database's or the file's name)")
    .option('--replace', 'drop what that source held before')
    .option('--source-version <text>', "the source's release")
    .option('--terms <text>', "the source's licence or terms of use")
    .option('--redistributable', 'its terms allow passing it on')
    .option('--format <name>', 'the format, where the content leaves it open')
    .option('--columns <list>', 'what the columns hold, where the header leaves it open')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--report <file>', 'write the skipped rows and the unmatched names to this TSV file')
    .option('--dry-run', 'report, and change nothing')
    .option('--no-score', 'leave the scores stale')
    .option('--json', 'print the report as JSON')
    .action(async (paths: string[], options: Options) => {
      const { source, sourceVersion, terms, redistributable, format, columns, sheet } = options;
      const restate = { version: sourceVersion, terms, redistributable };
      const provenance = { name: source?.trim() || undefined, ...restate };
      const incoming = await read(paths.map((path) => ({ path, provenance, format, columns, sheet })));
      await withApp((app) => runImport(app, incoming, { ...options, restate }));
    });
}
