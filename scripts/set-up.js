// Makes a fresh clone, or one that has just been pulled, ready to run. It may use no dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => (existsSync(inProject(path)) ? JSON.parse(readFileSync(inProject(path), 'utf8')) : {});

function run(command, args, options) {
  // Standard output is left to the product.
  const { status } = spawnSync(command, args, { cwd: inProject(''), stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const least = read('package.json').engines.node.replace('>=', '');
if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
  console.error(`nosograph needs Node.js ${least} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm writes node_modules/.package-lock.json last, so an interrupted install does not count.
const installed = read('node_modules/.package-lock.json').packages ?? {};
const isMissing = ([path, { version, optional }]) =>
  path && !optional && installed[path]?.version !== version;
if (Object.entries(read('package-lock.json').packages).some(isMissing)) {
  console.error('Installing dependencies');
  run('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund', [], { shell: true });
}

run(process.execPath, [inProject('scripts/build.js')]);
