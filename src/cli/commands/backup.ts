import type { Command } from 'commander';
import { counted } from '../../domain/counted.js';
import { print, progress } from '../progress.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('backup')
    .description('write every source, claim and mapping to one file')
    .argument('<file>', 'where to write it, such as graph.jsonl.gz')
    .option('--force', 'overwrite the file if it exists')
    .action((file: string, { force = false }: { force?: boolean }) =>
      withApp(async (app) => {
        const { writeBackup } = await import('../../services/backup/write-backup.js');
        const { graph } = await writeBackup(app, file, force, progress);
        print(
          `${file} holds version ${graph.version} of the graph, with ${counted(graph.manifest.sources.length, 'source')}.`,
        );
      }),
    );

  program
    .command('restore')
    .description('make the graph what a backup holds, all or nothing, and score it')
    .argument('<file>', 'a file that `backup` wrote')
    .option('--replace', 'lose the data that the graph holds now')
    .option('--no-score', 'leave the scores stale')
    .action(async (file: string, options: { replace?: boolean; score: boolean }) => {
      const { readBackup } = await import('../../services/backup/read-backup.js');
      const { restoreBackup } = await import('../../services/backup/restore-backup.js');
      const { score } = await import('../../services/score/score.js');
      progress('Reading the backup');
      const records = await readBackup(file);
      await withApp(async (app) => {
        const { sources, claims, parameters } = await restoreBackup(
          app,
          records.splice(0),
          Boolean(options.replace),
          progress,
        );
        print(`Restored ${counted(sources, 'source')}, with ${counted(claims, 'claim')}.`);
        if (options.score) await score(app, parameters, progress);
      });
    });
}
