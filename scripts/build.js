// Builds dist/. Only what has changed is redone, and files are replaced whole, so it is safe while dist/ runs.
// With --types, as for packaging, it also writes the type declarations of the public exports.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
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
  await step(`${part}-kernel`, [`src/science/${part}/assembly/kernel.ts`], async ({ changed: [source] }) => {
    const { compileString } = await import('assemblyscript/asc');
    const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], noAssert: true };
    const { error, stderr, binary } = await compileString(readFileSync(source, 'utf8'), options);
    if (error) throw new Error(`${source} does not compile:\n${stderr}`);
    writeWhole(`dist/science/${part}/kernel.wasm`, binary);
  });
}

await step('explorer', explorerSources(), buildExplorer);

if (process.argv.includes('--types')) {
  await step('types', sources, () => {
    const compiler = 'node_modules/typescript/bin/tsc';
    execFileSync(process.execPath, [compiler, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
  });
}
