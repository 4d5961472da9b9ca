import type { Command } from 'commander';
import type { ReproduceOptions } from '../../services/reproduce/experiment.js';
import { countOrAll, seed, wholeNumber } from '../arguments.js';
import { print, progress, tell } from '../progress.js';
import { table } from '../table.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('reproduce')
    .description("run both papers' experiments on the graph, and write a report with plots and tables")
    .option('--out <folder>', 'where to write report.html and the TSV files', 'reproduction')
    .option(
      '--lnc2cancer <file>',
      "lncRNA–disease links for the cluster paper's cross-validation (default: the graph's)",
    )
    .option('--yang <file>', "the lncRNA–disease links of Yang et al., the cluster paper's other set")
    .option(
      '--similar-diseases <file>',
      "the InfDisSim paper's benchmark, with the columns disease_a and disease_b",
    )
    .option(
      '--resamples <n>',
      'networks to draw at each level of the robustness test',
      wholeNumber(1, 10_000),
      1000,
    )
    .option(
      '--sample <n>',
      'how many links to leave out where each needs a new fit, or "all" (default: 250)',
      countOrAll,
    )
    .option('--seed <n>', 'the seed of all random draws', seed, 1)
    .action((options: ReproduceOptions) =>
      withApp(async (app) => {
        const { reproduce } = await import('../../services/reproduce/reproduce.js');
        const { report, summary, notRun } = await reproduce(app, options, progress);
        for (const reason of notRun) tell(reason);
        if (summary.length > 0) print(table(summary));
        print(`The report is ${report}`);
      }),
    );
}
