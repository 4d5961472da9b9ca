import { readFileSync } from 'node:fs';

/** The text of a small file; empty where there is none to read. */
export function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
