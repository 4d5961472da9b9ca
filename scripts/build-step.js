import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** A change to one of these redoes every step in full. */
const TOOLING = ['scripts/build.js', 'tsconfig.json', 'package-lock.json'];

/** With forward slashes on every platform. */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Readers see the old file or the new one, never a part. */
export function writeWhole(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.part`;
  writeFileSync(partial, contents);
  renameSync(partial, path);
}

/** Calls `run({ changed, removed })` unless `inputs` are just as they were when it last succeeded. */
export async function step(name, inputs, run) {
  const record = `dist/.steps/${name}.json`;
  const before = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : { files: {} };
  const now = {
    tooling: TOOLING.filter(existsSync).map(signature).join(),
    files: Object.fromEntries(inputs.map((path) => [path, signature(path)])),
  };
  const changed = inputs.filter(
    (path) => now.tooling !== before.tooling || now.files[path] !== before.files[path],
  );
  const removed = Object.keys(before.files).filter((path) => !(path in now.files));
  if (changed.length + removed.length === 0) return;
  await run({ changed, removed });
  writeWhole(record, JSON.stringify(now));
}

function signature(path) {
  const { size, mtimeMs } = statSync(path);
  return `${size} ${mtimeMs}`;
}
