import { destination, pino, stdTimeFunctions } from 'pino';
import type { Logger } from 'pino';
import type { Configuration } from './configuration.js';

/** A JSON object a line, on standard error, so that standard output holds results alone. */
export function createLogger({ logLevel }: Configuration): Logger {
  return pino(
    { level: logLevel, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ dest: process.stderr.fd, sync: true }),
  );
}
