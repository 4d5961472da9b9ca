import { onTestFinished } from 'vitest';
import { listen } from '../../src/api/http/listen.js';
import { openGraph } from './graph.js';
import { client } from './http-client.js';

/** Nothing is loaded ahead, and a slow machine is no failure. */
const PATIENT = { NOSOGRAPH_REQUEST_TIMEOUT_SECONDS: '170' };

/** A server with these settings inside this process, until the test ends. It has no upkeep, so it only reads. */
export async function listening(env = {}) {
  const { app } = await openGraph({ NOSOGRAPH_PORT: '0', NOSOGRAPH_WRITE_TOKEN: '', ...PATIENT, ...env });
  const { address, close } = await listen(app);
  onTestFinished(() => close().then(() => app.close()));
  return { app, ...client(address) };
}
