import { Argument, Command } from 'commander';
import { packageFile } from '../src/domain/package-file.js';
import { BENCHMARKS } from './benchmarks.js';
import type { Measurement } from './harness/benchmark.js';
import { existingFolder } from './harness/existing-folder.js';

const command = new Command('npm run bench --')
  .description('Runs nosograph and a peer in turn, checks that their answers agree, and prints the medians.')
  .addArgument(
    new Argument('[names...]', 'the benchmarks to run; by default all').choices(Object.keys(BENCHMARKS)),
  )
  .option(
    '--json',
    'print {"results": [{"name", "ours", "peer", "speedup"}]}; `npm run -s` prints nothing else',
  )
  .option('--runs <count>', 'timed runs of each side', Number, 5)
  .option('--data <folder>', 'the reference data, with paper/ and raw/', packageFile('../shared/data'))
  .option('--exact', 'check every flow against double precision, and not a sample', false)
  .parse();

const { json, runs, data, exact } = command.opts();
if (!Number.isInteger(runs) || runs < 1) command.error('--runs takes a whole number from 1 up.');
const reference = existingFolder(command, data, 'Name the reference data with --data.');

const rounded = (value: number) => Number(value.toPrecision(4));
const results: (Measurement & { speedup: number })[] = [];
for (const name of command.args.length > 0 ? command.args : Object.keys(BENCHMARKS)) {
  console.error(`Running ${name}`);
  try {
    const benchmark = await BENCHMARKS[name]();
    for (const { ours, peer, ...rest } of await benchmark({ data: reference, runs, exact })) {
      const speedup = rest.unit === 'requests/s' ? ours / peer : peer / ours;
      results.push({ ...rest, ours: rounded(ours), peer: rounded(peer), speedup: rounded(speedup) });
    }
  } catch (error) {
    // The others take minutes, and their figures still count.
    console.error(error);
    process.exitCode = 1;
  }
}

if (json) console.log(JSON.stringify({ results }, null, 2));
else {
  console.table(Object.fromEntries(results.map((result) => [result.name, result])), [
    'ours',
    'peer',
    'unit',
    'speedup',
  ]);
  for (const { name, agreement } of results) console.log(`${name}: ${agreement}`);
}
