import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { CandidateKind } from '../../domain/kind.js';
import { countOrAll, oneOf } from '../arguments.js';
import { endProgress, print, tell } from '../progress.js';
import { table } from '../table.js';
import { withApp } from '../with-app.js';

interface Options {
  kind: CandidateKind;
  method?: string;
  top: number;
  sort: string;
  codingGenes: boolean;
  includeKnownForSubtype?: boolean;
  format: 'table' | 'tsv' | 'json';
}

export function register(program: Command): void {
  program
    .command('predict')
    .description('rank the RNAs or genes that are not known for a disease')
    .argument('<disease>', 'an id or an unambiguous name')
    .option('--kind <kind>', 'lncrna, mirna or gene', oneOf(['LNCRNA', 'MIRNA', 'GENE']), 'LNCRNA')
    .option('--method <name>', 'such as cluster or rwr (default: the best measured one)')
    .option('--top <n>', 'how many to show, or "all"', countOrAll, 20)
    .addOption(new Option('--sort <order>', 'the order').choices(['score', 'lift']).default('score'))
    .option('--no-coding-genes', "leave coding genes out of the cluster method's network")
    .option('--include-known-for-subtype', 'also rank those that are known for a subtype')
    .addOption(
      new Option('--format <format>', 'the output').choices(['table', 'tsv', 'json']).default('table'),
    )
    .action((disease: string, options: Options) =>
      withApp(async (app) => {
        const { predictionTable } = await import('../../services/predict/prediction-table.js');
        const sort = options.sort === 'lift' ? 'LIFT' : 'SCORE';
        const { rows, notes, ...about } = await predictionTable(
          await app.view(),
          disease,
          { ...options, sort },
          options.top,
        );
        for (const note of notes) tell(note);
        if (options.format === 'json') return print(JSON.stringify({ ...about, predictions: rows }));
        if (rows.length === 0) return;
        if (options.format === 'table') {
          const short = (value?: number): number | undefined => value && Number(value.toPrecision(4));
          return print(
            table(
              rows.map((row) => ({
                ...row,
                score: short(row.score),
                ...(row.lift && { lift: short(row.lift) }),
              })),
            ),
          );
        }
        const { tsv } = await import('../../services/tsv.js');
        endProgress();
        await pipeline([Object.keys(rows[0]), ...rows.map(Object.values)], tsv(), process.stdout, {
          end: false,
        });
      }),
    );
}
