// Installs the package outside the checkout and uses it as a stranger would.
// From the tarball of `npm pack`, or with --git from the last commit, by its git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const checkout = new URL('..', import.meta.url);
const inCheckout = (path) => fileURLToPath(new URL(path, checkout));
const folder = mkdtempSync(join(tmpdir(), 'nosograph-package-'));
const env = { ...process.env, NEO4J_URI: '', NOSOGRAPH_HOME: join(folder, 'home') };
const run = (program, args, cwd = folder) => execFileSync(program, args, { cwd, env, encoding: 'utf8' });

function install() {
  let source = `git+${checkout.href.replace(/\/$/, '')}`;
  if (!process.argv.includes('--git')) {
    run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder], inCheckout('.'));
    source = join(folder, readdirSync(folder)[0]);
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--no-audit', '--no-fund', '--engine-strict', source]);
}

function tryLibrary() {
  const [, example] = readFileSync(inCheckout('docs/library.md'), 'utf8').match(/```js\n(.*?)```/s);
  writeFileSync(join(folder, 'example.js'), example);
  assert.equal(run(process.execPath, ['example.js']).trim(), 'PTCSC3');
  const queryType = "import('nosograph').then((it) => console.log(it.publishedSchema().getQueryType().name))";
  assert.equal(run(process.execPath, ['--eval', queryType]).trim(), 'Query');

  const misuse = "import { rankScores } from 'nosograph';\n// @ts-expect-error\nrankScores(true);\n";
  writeFileSync(join(folder, 'typed.ts'), misuse);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'typed.ts'];
  run(process.execPath, [inCheckout('node_modules/typescript/bin/tsc'), ...options]);
}

async function tryServer() {
  const server = spawn(
    join(folder, 'node_modules/.bin/nosograph'),
    ['serve', '--dataset', 'demo', '--port', '0'],
    {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(server, 'exit');
  try {
    const address = await addressOf(server);
    const query = '{ disease(id: "melanoma") { predictions(kind: LNCRNA, first: 3) { nodes { rank } } } }';
    const response = await fetch(`${address}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
    });
    const { data, errors } = await response.json();
    assert.ifError(errors);
    assert.equal(data.disease.predictions.nodes.length, 3);
    const [script] = (await (await fetch(address)).text()).match(/\/assets\/[\w-]+\.js/);
    assert.equal((await fetch(address + script, { method: 'HEAD' })).status, 200);
  } finally {
    server.kill('SIGINT');
    await exited;
  }
  assert.equal(server.exitCode, 0);
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = line.match(/http:\/\/[^/\s]+/);
    if (address) return address[0];
  }
  throw new Error('The server ended without printing its address.');
}

try {
  install();
  tryLibrary();
  await tryServer();
  console.log('The installed package works.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
