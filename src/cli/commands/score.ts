import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { ScoreOptions } from '../../services/score/score.js';
import { print, progress } from '../progress.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('score')
    .description('bring the similarities and predictions up to date; later runs keep the options given here')
    .option('--network <source>', 'the gene network (default: the one with the most links)')
    .option(
      '--damping <share>',
      'the share of information flow that survives each step (default: 0.85)',
      share,
    )
    .option('--restart <share>', 'the chance that a walk restarts at each step (default: 0.7)', share)
    .option('--force', 'compute even the stages whose inputs are unchanged')
    .action((options: ScoreOptions) =>
      withApp(async (app) => {
        const { score } = await import('../../services/score/score.js');
        const run = await score(app, options, progress);
        print(
          `Run ${run.id} scores version ${run.version} of the graph (gene network: ${run.network ?? 'none'}).`,
        );
      }),
    );
}

function share(text: string): number {
  const value = Number(text);
  if (value >= 0.01 && value <= 0.99) return value;
  throw new InvalidArgumentError('Give a number from 0.01 to 0.99.');
}
