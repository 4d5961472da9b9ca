import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { NosographError } from '../../domain/nosograph-error.js';
import { endProgress, tell } from '../progress.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('export')
    .description('write links, predictions, similarity networks or the whole graph')
    .argument(
      '<name...>',
      'links, predictions, top-pairs, disease-similarity, rna-similarity, kgx-nodes, kgx-edges or graphml',
    )
    .option('--out <folder>', 'write a file for each name there (default: one name, to standard output)')
    .option('--types <list>', 'only these types of link, such as lncrna_disease,is_a')
    .option('--kind <kind>', 'lncrna (the default), mirna or gene')
    .option('--method <name>', 'the prediction method (default: the best measured one)')
    .option('--measure <name>', 'the disease similarity, such as inf_dis_sim')
    .option('--disease <name>', 'only this disease')
    .option('--top <n>', 'rows for each disease or RNA, or "all" (default: all predictions, 20 neighbours)')
    .option('--percent <n>', 'the share of top-pairs, up to 10 (default: 1)')
    .option('--redistributable', 'leave out the sources that are not marked redistributable')
    .action(
      async (
        names: string[],
        { out, redistributable, ...given }: { out?: string; redistributable?: true },
      ) => {
        if (names.length > 1 && out === undefined)
          throw new NosographError('BAD_USER_INPUT', 'Several exports need a folder. Give one with --out.');
        await withApp(async (app) => {
          const { openExport } = await import('../../services/export/open-export.js');
          const view = await app.view();
          for (const name of names) {
            const { stream, fileName } = await openExport(view, name, given, {
              redistributableOnly: redistributable,
            });
            endProgress();
            if (out === undefined) await pipeline(stream, process.stdout, { end: false });
            else await save(stream, out, fileName);
          }
        });
      },
    );
}

/** A file that stopped halfway would look complete, so it gets its name last. */
async function save(stream: NodeJS.ReadableStream, folder: string, fileName: string): Promise<void> {
  const path = join(folder, fileName);
  await mkdir(folder, { recursive: true });
  try {
    await pipeline(stream, createWriteStream(`${path}.part`));
    await rename(`${path}.part`, path);
  } finally {
    await rm(`${path}.part`, { force: true });
  }
  tell(`Wrote ${path}`);
}
