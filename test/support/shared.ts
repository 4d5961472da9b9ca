import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe } from 'vitest';

export const shared = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const hasShared = existsSync(shared('data'));

if (!hasShared && process.env.CI === 'true') throw new Error('CI needs the reference data in ../shared.');

/** For tests on the reference data, which may not be redistributed: skipped, visibly, where it is absent. */
export const describeWithShared = describe.skipIf(!hasShared);

/** A clean tab-separated file of ../shared, as one record a row. */
export function sharedTable(path: string): Record<string, string>[] {
  const bytes = readFileSync(shared(path));
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  const [header, ...rows] = text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ''])));
}
