import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findJava } from '../../../src/store/local/find-java.js';

const folder = mkdtempSync(join(tmpdir(), 'nosograph-java-'));
afterAll(() => rmSync(folder, { recursive: true }));

function java(version: string) {
  writeFileSync(join(folder, version), `#!/bin/sh\necho 'openjdk version "${version}"' >&2`, { mode: 0o755 });
  return join(folder, version);
}

test.skipIf(process.platform === 'win32')('passes over Javas that Neo4j does not support', async () => {
  const unsuitable = [join(folder, 'absent'), ...['1.8.0_171', '11.0.21', '25.0.1', '170'].map(java)];
  expect(await findJava(unsuitable)).toBeUndefined();
  for (const program of ['17.0.15', '21', '21-ea'].map(java)) {
    expect(await findJava([...unsuitable, program])).toMatchObject({ program });
  }
});
