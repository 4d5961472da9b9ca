import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';

function filesOf(input: string | URL): string[] {
  const path = input instanceof URL ? fileURLToPath(input) : input;
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesOf(join(path, name)));
}

/** A slow fixture that test files share. It is computed again when any of the input files or folders changes. */
export function cachedOnDisk<T>(name: string, inputs: (string | URL)[], compute: () => T): () => T {
  let value: T | undefined;
  return () => {
    if (value) return value;
    const hash = createHash('sha256');
    for (const file of inputs.flatMap(filesOf)) hash.update(readFileSync(file));
    const folder = join(tmpdir(), `nosograph-fixtures-${userInfo().username}`);
    const path = join(folder, `${name}-${hash.digest('hex').slice(0, 16)}`);
    if (existsSync(path)) return (value = deserialize(readFileSync(path)) as T);
    value = compute();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const partial = `${path}.${randomUUID()}`;
    writeFileSync(partial, serialize(value));
    renameSync(partial, path);
    return value;
  };
}
