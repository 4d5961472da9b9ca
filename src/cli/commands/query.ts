import { text as readAll } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { print } from '../progress.js';
import { withApp } from '../with-app.js';

export function register(program: Command): void {
  program
    .command('query')
    .description('run a GraphQL operation and print the response')
    .argument('<text>', 'the operation, or - to read it from standard input')
    .option('--variables <json>', 'its variables, as a JSON object', jsonObject)
    .action(async (text: string, { variables }: { variables?: Record<string, unknown> }) => {
      const operation = text === '-' ? await readAll(process.stdin) : text;
      const api = import('../../api/run-query.js');
      await withApp(async (app) => {
        const runQuery = await (await api).queryRunner(app);
        const response = await runQuery(operation, variables);
        print(JSON.stringify(response, null, process.stdout.isTTY ? 2 : 0));
        if (response.errors) process.exitCode = 1;
        // A mutation starts a score run, which must not end with this process.
        await app.upkeep.idle();
      });
    });
}

function jsonObject(text: string): object {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${(error as Error).message}.`);
  }
  if (value && typeof value === 'object' && !Array.isArray(value)) return value;
  throw new InvalidArgumentError('Give an object, such as {"id": "melanoma"}.');
}
