import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../domain/package-file.js';
import type { Provenance } from '../../domain/parsed-file.js';
import type { FileToImport } from './import-files.js';

const DEMO: Provenance = {
  name: 'demo (model-compiled)',
  version: '1',
  terms: 'Compiled by a language model from well-known facts, to show the features. Not for research.',
  redistributable: true,
};

export function demoFiles(): FileToImport[] {
  const folder = packageFile('seed/demo');
  return readdirSync(folder)
    .sort()
    .map((name) => ({ path: join(folder, name), provenance: DEMO }));
}
