import type { Command } from 'commander';
import { PROTOCOLS } from '../../domain/accuracy.js';
import { RNA_KINDS } from '../../domain/kind.js';
import type { EvaluationRequest } from '../../services/evaluate/evaluate-methods.js';
import { countOrAll, oneOf, seed, wholeNumber } from '../arguments.js';
import { describeEvaluation } from '../describe-evaluation.js';
import { print, progress, tell } from '../progress.js';
import { withApp } from '../with-app.js';

interface Options extends EvaluationRequest {
  method?: string[];
  json?: boolean;
  save?: boolean;
}

export function register(program: Command): void {
  program
    .command('evaluate')
    .description('measure how well methods rank links that they have not seen, beside popularity')
    .option('--kind <kind>', 'lncrna or mirna', oneOf(RNA_KINDS), 'LNCRNA')
    .option('--method <names>', 'such as cluster,rwr, or "all" (default: the default method)', addNames)
    .option(
      '--protocol <name>',
      'loo, kfold, holdout, or diseases to hold out whole diseases (default: holdout with --test or --split-year, else kfold)',
      oneOf(PROTOCOLS),
    )
    .option('--links <file>', "the RNA–disease links to use instead of the graph's")
    .option('--test <file>', 'the links to hold out')
    .option('--columns <list>', 'what the columns of those files hold, as for import')
    .option('--sheet <name>', 'their sheet, where several hold data')
    .option(
      '--split-year <year>',
      'train on the claims up to this year, and test on later links',
      wholeNumber(1900, 2999),
    )
    .option('--no-coding-genes', 'leave coding genes out of the network of cluster and propagation')
    .option('--folds <n>', 'the number of folds (default: 5)', wholeNumber(2, 100))
    .option('--repeats <n>', 'how often to deal the folds (default: 10)', wholeNumber(1, 100))
    .option(
      '--sample <n>',
      'how many links to leave out in turn (default: all, or 100 for a method that learns)',
      countOrAll,
    )
    .option(
      '--resamples <n>',
      'bootstrap resamples; 0 gives no intervals (default: 1000)',
      wholeNumber(0, 10_000),
    )
    .option('--seed <n>', 'the seed of all random draws (default: 1)', seed)
    .option('--save', 'store the result, for the API to show beside predictions')
    .option('--json', 'print every figure as JSON')
    .action((options: Options) =>
      withApp(async (app) => {
        const { evaluateMethods } = await import('../../services/evaluate/evaluate-methods.js');
        const report = await evaluateMethods(app, { ...options, methods: options.method }, progress);
        for (const note of report.notes) tell(note);
        print(options.json ? JSON.stringify(report) : describeEvaluation(report));
        if (!options.save) return;
        const { saveEvaluation } = await import('../../services/evaluate/saved-evaluations.js');
        await saveEvaluation(app, report);
        tell('Saved. The API serves it as `evaluations`.');
      }),
    );
}

function addNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',')];
}
