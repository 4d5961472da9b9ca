import { loadConfiguration } from '../services/configuration.js';
import type { Configuration } from '../services/configuration.js';
import type { Nosograph } from '../services/nosograph.js';
import { endProgress, progress } from './progress.js';

/** Runs a command on the graph. The services load only here, so that `--help` is quick. */
export async function withApp<T>(
  work: (app: Nosograph) => Promise<T>,
  configuration: Configuration = loadConfiguration(),
): Promise<T> {
  const { Nosograph } = await import('../services/nosograph.js');
  const app = await Nosograph.open(configuration, progress);
  try {
    return await work(app);
  } finally {
    endProgress();
    await app.close();
  }
}
