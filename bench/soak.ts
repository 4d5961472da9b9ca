import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../src/domain/package-file.js';
import { demoFiles } from '../src/services/import/demo-files.js';
import { score } from '../src/services/score/score.js';
import { client, WRITE_TOKEN } from '../test/support/http-client.js';
import { startCli } from '../test/support/run-cli.js';
import { UNLIMITED } from './harness/hammer.js';
import { importPaths, paperFiles, withNeo4j } from './harness/loaded-graph.js';
import { watchMemory } from './soak/memory.js';
import { MixedLoad } from './soak/mixed-load.js';
import { timeRefusals } from './soak/refusals.js';

const command = new Command('npm run soak --')
  .description('Loads a server of its own on loopback, under a 1 GB heap, with reads, writes and rescores.')
  .option('--seconds <count>', 'how long the load lasts', Number, 300)
  .option('--clients <count>', 'how many clients', Number, 64)
  .option('--data <folder>', 'the reference data; without it, the demo', packageFile('../shared/data'))
  .parse();
const { seconds, clients, data } = command.opts();
if (!(seconds >= 10 && seconds <= 3600)) command.error('--seconds takes a number from 10 to 3600.');
if (!(clients >= 8 && clients <= 256)) command.error('--clients takes a number from 8 to 256.');

const problems = await withNeo4j(async (bench) => {
  console.error(`Loading ${existsSync(data) ? 'the paper set' : 'the demo'}`);
  await importPaths(bench.app, existsSync(data) ? paperFiles(data) : demoFiles().map(({ path }) => path));
  await score(bench.app);
  const env = {
    NODE_OPTIONS: '--max-old-space-size=1024',
    NOSOGRAPH_WRITE_TOKEN: WRITE_TOKEN,
    NOSOGRAPH_REQUESTS_PER_MINUTE: UNLIMITED.NOSOGRAPH_REQUESTS_PER_MINUTE,
    // Short, so that sweeping is part of the load.
    NOSOGRAPH_GRACE_SECONDS: '60',
  };
  const running = startCli(['serve', '--port', '0'], { connection: bench.connection, env });
  const found: string[] = [];
  try {
    const server = client((await running.printed(/ready at (\S+)\//))[1]);
    console.error(`Running ${clients} clients for ${seconds} s`);
    const load = new MixedLoad(server, await bench.app.graph());
    const [memory] = await Promise.all([watchMemory(server, seconds), load.run(clients, seconds)]);
    found.push(...memory, ...(await load.check(bench)), ...(await timeRefusals(server)));
  } finally {
    running.child.kill();
  }
  const { code, stderr } = await running.done;
  if (code !== 0) found.push(`The server ended with ${code}.`);
  return [
    ...found,
    ...(stderr.match(/^\{.*/gm) ?? []).slice(0, 5).map((line) => `The server logged ${line}`),
  ];
});

console.log(
  problems.length === 0 ? 'No unexpected error, no lost write, and flat memory.' : problems.join('\n'),
);
process.exitCode = problems.length === 0 ? 0 : 1;
