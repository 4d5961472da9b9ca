import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { loadConfiguration, SETTINGS, variableOf } from '../../src/services/configuration.js';

test('reads each setting from its variable, and takes an empty one as unset', () => {
  const env = {
    NEO4J_URI: 'neo4j+s://graph.example:7687',
    NOSOGRAPH_HOME: 'here',
    NOSOGRAPH_ALLOWED_HOSTS: 'a.example, b.example',
    NOSOGRAPH_LEASE_SECONDS: '2.5',
    NOSOGRAPH_PORT: '',
  };
  expect(loadConfiguration(env)).toMatchObject({
    neo4jUri: env.NEO4J_URI,
    home: resolve('here'),
    allowedHosts: ['a.example', 'b.example'],
    leaseSeconds: 2.5,
    port: 4000,
  });
});

test('names every bad variable, and repeats no value', () => {
  const env = {
    NEO4J_URI: 'http://user:secret@host',
    NOSOGRAPH_LOCAL_HEAP: 'secret',
    NOSOGRAPH_PORT: '70000',
  };
  expect(() => loadConfiguration(env)).toThrow(
    /^(?!.*secret).*NEO4J_URI.*NOSOGRAPH_LOCAL_HEAP.*NOSOGRAPH_PORT/,
  );
});

test('docs/configuration.md has the table of settings (npm run docs:configuration rewrites it)', async () => {
  const defaults = loadConfiguration({});
  const rows = Object.entries(SETTINGS.shape).map(([key, { description }]) => {
    const value = String(defaults[key] ?? '');
    const shown = key === 'home' || key === 'cache' ? '[by platform](#folders)' : value && `\`${value}\``;
    return `| \`${variableOf(key)}\` | ${shown} | ${description} |\n`;
  });
  const page = packageFile('docs/configuration.md');
  const table = `| Variable | Default | Meaning |\n| --- | --- | --- |\n${rows.join('')}`;
  await expect(
    readFileSync(page, 'utf8').replace(/^\| Variable .*\n(\|.*\n)*/m, () => table),
  ).toMatchFileSnapshot(page);
});
