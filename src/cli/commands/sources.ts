import type { Command } from 'commander';
import { counted } from '../../domain/counted.js';
import { print, progress, tell } from '../progress.js';
import { table } from '../table.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  const sources = program
    .command('sources')
    .description('list or remove sources (`import --replace` replaces one)');
  sources
    .command('list', { isDefault: true })
    .description('show each source with its version and terms')
    .option('--json', 'print them as JSON, with their files and checksums')
    .action(({ json }: { json?: boolean }) =>
      withApp(async (app) => {
        const { sources } = (await app.graph()).manifest;
        if (json) return print(JSON.stringify({ sources }, ['sources', ...PUBLIC_FIELDS]));
        if (sources.length === 0) return tell('The graph is empty. Try `nosograph load demo`.');
        const rows = sources.map(({ name, version, claims, files, redistributable, terms }) => ({
          ...{ name, version: version ?? 'unknown', claims, files: files.length },
          ...{ redistributable: redistributable ? 'yes' : 'no', terms: terms ?? 'unknown' },
        }));
        print(table(rows));
      }),
    );
  sources
    .command('remove <name>')
    .description("remove a source's claims and dictionaries, and score what is left")
    .option('--no-score', 'leave the scores stale')
    .action((name: string, options: { score: boolean }) =>
      withApp(async (app) => {
        const { removeSource } = await import('../../services/write/remove-source.js');
        const { score } = await import('../../services/score/score.js');
        const { claims } = await removeSource(app, name, progress);
        print(`Removed "${name}", with its ${counted(claims, 'claim')}.`);
        if (options.score) await score(app, {}, progress);
      }),
    );
}

const PUBLIC_FIELDS =
  'name version terms homepage redistributable claims updatedAt files format checksum rows'.split(' ');
