import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../schema/examples/', import.meta.url);

/** The numbered questions, in order. */
export const EXAMPLES = readdirSync(folder)
  .filter((file) => /^\d\d-/.test(file))
  .sort()
  .map((file) => ({ file, text: readFileSync(new URL(file, folder), 'utf8') }));
