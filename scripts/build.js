// Builds dist/. Only what has changed is redone, and files are replaced whole, so it is safe while dist/ runs.
// With --types, as for packaging, it also writes the type declarations of the public exports.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildExplorer, explorerSources } from './build-explorer.js';
import { filesUnder, step, writeWhole } from './build-step.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const sources = filesUnder('src').filter(
  (file) => /(?<!\.d)\.ts$/.test(file) && !/^src\/web\/|\/assembly\//.test(file),
);
const compiled = (source) => source.replace(/^src/, 'dist').replace(/\.ts$/, '.js');

await step('server', sources, async ({ changed, removed }) => {
  const { build } = await import('esbuild');
  const options = { outdir: 'dist', outbase: 'src', target: 'node20', logLevel: 'warning', write: false };
  const { outputFiles } = await build({ entryPoints: changed, ...options });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
  for (const source of removed) rmSync(compiled(source), { force: true });
});

for (const part of ['flow', 'algebra']) {
  const folder = `src/science/${part}/assembly`;
  await step(`${part}-kernel`, filesUnder(folder), async () => {
    const { main } = await import('assemblyscript/asc');
    const options = '-O3 --runtime stub --enable simd --noAssert --outFile kernel.wasm'.split(' ');
    const writeFile = (name, bytes) => writeWhole(`dist/science/${part}/${name}`, bytes);
    const { error, stderr } = await main([`${folder}/kernel.ts`, ...options], { writeFile });
    if (error) throw new Error(`${folder} does not compile:\n${stderr}`);
  });
}

await step('explorer', explorerSources(), buildExplorer);

if (process.argv.includes('--types')) {
  await step('types', sources, () => {
    const compiler = 'node_modules/typescript/bin/tsc';
    execFileSync(process.execPath, [compiler, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
  });
}
