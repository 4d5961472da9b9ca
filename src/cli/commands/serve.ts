import { Option } from 'commander';
import type { Command } from 'commander';
import { checkPort } from '../../api/http/check-port.js';
import { loadConfiguration } from '../../services/configuration.js';
import type { Nosograph } from '../../services/nosograph.js';
import { DATASETS, datasetFiles } from '../dataset-files.js';
import type { Dataset } from '../dataset-files.js';
import { print, progress, tell } from '../progress.js';
import { read, runImport } from '../run-import.js';
import { StopSignal } from '../stop-signal.js';
import { withApp } from '../with-app.js';

interface Options {
  port?: string;
  host?: string;
  dataset?: Dataset;
  from?: string;
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('serve GraphQL at /graphql and the explorer at /')
    .option('--port <number>', 'the port; 0 takes any free one (default: NOSOGRAPH_PORT, or 4000)')
    .option('--host <address>', 'the address to listen on (default: NOSOGRAPH_HOST, or loopback)')
    .addOption(
      new Option('--dataset <name>', 'load this first, unless the graph holds real data').choices(DATASETS),
    )
    .option('--from <folder>', "find the public set's files under this folder instead of downloading them")
    .action(async (options: Options) => {
      const { port = process.env.NOSOGRAPH_PORT, host = process.env.NOSOGRAPH_HOST } = options;
      const configuration = loadConfiguration({ ...process.env, NOSOGRAPH_PORT: port, NOSOGRAPH_HOST: host });
      await checkPort(configuration);
      const api = import('../../api/http/listen.js');
      const stop = new StopSignal();
      await withApp(async (app) => {
        stop.beforeLeaving = () => app.interrupt();
        try {
          await loadDataset(app, options);
          progress('Reading the graph');
          await app.upkeep.start();
        } catch (error) {
          if (app.closing.aborted) return;
          throw error;
        }
        if (app.closing.aborted) return;
        const server = await (await api).listen(app);
        const stopped = stop.drainWithin(configuration.requestTimeoutSeconds);
        print(`nosograph is ready at ${server.address}/ (GraphQL: ${server.address}/graphql)`);
        await stopped;
        await server.close();
      }, configuration);
    });
}

async function loadDataset(app: Nosograph, { dataset, from }: Options): Promise<void> {
  const { sources } = (await app.graph()).manifest;
  if (dataset === 'demo' ? sources.length === 0 : dataset && sources.every((source) => source.demo)) {
    const incoming = await read(await datasetFiles(dataset!, { from }));
    await runImport(app, incoming, { dataset }, tell);
  } else if (sources.length === 0) {
    tell('The graph is empty. Fill it with `nosograph load demo`, `load public` or `import FILE`.');
  } else if (dataset === 'public') {
    tell(
      'The graph holds data already, and is served as it is. `nosograph load public` adds the public set.',
    );
  }
}
