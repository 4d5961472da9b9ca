import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const entryPoints = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts') && !/^web|assembly/.test(file))
  .map((file) => `src/${file}`);

await build({ entryPoints, outdir: 'dist', outbase: 'src', target: 'node20', logLevel: 'warning' });
