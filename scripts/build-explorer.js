import { rmSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { filesUnder, writeWhole } from './build-step.js';

const OUTPUT = 'dist/web';

export const explorerSources = () => [
  'scripts/build-explorer.js',
  ...filesUnder('src/web').filter((file) => !file.includes('/generated/')),
];

/** Bundles src/web into dist/web, with compressed copies for the server to send as they are. */
export async function buildExplorer() {
  // Vite would bundle React's development build under a test runner's NODE_ENV.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  const { output } = await build({
    configFile: false,
    root: 'src/web',
    logLevel: 'warn',
    build: {
      write: false,
      license: { fileName: 'licences.md' },
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      rolldownOptions: {
        input: ['src/web/index.html', 'src/web/graphiql.html'],
        // Libraries' "use client" lines mean nothing here, and a slow machine is no fault.
        checks: { moduleLevelDirective: false, pluginTimings: false },
      },
    },
  });

  const files = output.flatMap(({ fileName, code, source = code }) =>
    withCompressed(`${OUTPUT}/${fileName}`, source),
  );
  // A running server must not hand out a page before the files that it names.
  const isPage = (path) => Number(path.includes('.html'));
  for (const [path, contents] of files.sort(([a], [b]) => isPage(a) - isPage(b))) writeWhole(path, contents);
  const written = new Set(files.map(([path]) => path));
  for (const path of filesUnder(OUTPUT)) {
    if (!written.has(path) && !path.endsWith('.part')) rmSync(path, { force: true });
  }
}

function withCompressed(path, contents) {
  if (!/\.(js|css)$/.test(path)) return [[path, contents]];
  // The highest quality would take ten times as long, at a user's first start.
  const brotli = brotliCompressSync(contents, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  return [
    [path, contents],
    [`${path}.br`, brotli],
    [`${path}.gz`, gzipSync(contents)],
  ];
}
