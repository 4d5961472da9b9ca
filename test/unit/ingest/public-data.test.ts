import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { silent } from '../../../src/domain/progress.js';
import { gatherPublicFiles } from '../../../src/services/public-data/gather-public-files.js';
import { listPublicFiles } from '../../../src/services/public-data/list-public-files.js';
import { describeWithShared, shared, sharedTable } from '../../support/shared.js';
import { folder } from './files.js';

let requests: string[] = [];
const server = createServer((request, response) => {
  const name = request.url!.slice(1);
  const first = !requests.includes(name);
  requests.push(name);
  response.statusCode = name === 'dead' ? 404 : name === 'flaky' && first ? 503 : 200;
  response.end(name === 'altered' ? 'something else' : `content of ${name}`);
});
beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
afterAll(() => void server.close());
beforeEach(() => void (requests = []));

const file = (name: string) => ({
  path: `source/${name}.tsv`,
  description: name,
  sha256: createHash('sha256').update(`content of ${name}`).digest('hex'),
  bytes: `content of ${name}`.length,
  url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`,
  provenance: { name, homepage: `https://${name}.example/`, redistributable: false },
});

const gathering = (names: string[], goOn = true) => ({
  files: names.map(file),
  cacheDirectory: mkdtempSync(join(folder, 'cache-')),
  progress: vi.fn(),
  goOnWithout: vi.fn().mockResolvedValue(goOn),
});

it('downloads with progress and retries, then serves from the cache until it is damaged', async () => {
  const request = gathering(['good', 'flaky']);
  const gathered = await gatherPublicFiles(request);
  expect(gathered.map(({ path }) => readFileSync(path, 'utf8'))).toEqual([
    'content of good',
    'content of flaky',
  ]);
  expect(request.progress).toHaveBeenLastCalledWith(expect.any(String), 31, 31);

  requests = [];
  writeFileSync(gathered[0].path, 'content of gold');
  expect(await gatherPublicFiles(request)).toEqual(gathered);
  expect(requests).toEqual(['good']);
});

it('names a dead or altered file and its makers, and goes on only if told to', async () => {
  const request = gathering(['dead', 'good', 'altered']);
  expect(await gatherPublicFiles(request)).toMatchObject([{ provenance: { name: 'good' } }]);
  expect(request.goOnWithout.mock.calls.map(([, cause]) => cause)).toEqual([
    expect.stringMatching(/source\/dead\.tsv.*HTTP 404.*https:\/\/dead\.example/),
    expect.stringMatching(/source\/altered\.tsv.*SHA-256/),
  ]);
  await expect(gatherPublicFiles(gathering(['dead', 'good'], false))).rejects.toMatchObject({
    code: 'DOWNLOAD_FAILED',
  });
  await expect(gatherPublicFiles(gathering(['dead']))).rejects.toThrow('--from');
});

it('finds files in a folder by checksum alone, and downloads nothing', async () => {
  const from = mkdtempSync(join(folder, 'from-'));
  mkdirSync(join(from, 'deep'));
  writeFileSync(join(from, 'deep', 'renamed'), 'content of good');
  writeFileSync(join(from, 'flaky.tsv'), 'content of flakY');
  const request = { ...gathering(['good', 'flaky']), from };
  expect(await gatherPublicFiles(request)).toMatchObject([{ path: join(from, 'deep', 'renamed') }]);
  expect([request.goOnWithout.mock.calls.length, requests]).toEqual([1, []]);
  await expect(gatherPublicFiles({ ...gathering(['dead']), from })).rejects.toThrow(
    'holds no file of the public set',
  );
  await expect(gatherPublicFiles({ ...request, from: join(from, 'absent') })).rejects.toThrow(
    '--from needs a folder',
  );
});

describeWithShared('the pinned manifest', () => {
  it('lists every reference file but HMDD 2.0, and finds each', async () => {
    const pins = sharedTable('data/raw/MANIFEST.tsv').filter(({ file }) => !file.includes('hmdd_v2'));
    expect(
      listPublicFiles()
        .map(({ url, sha256 }) => `${url} ${sha256}`)
        .sort(),
    ).toEqual(pins.map(({ url, sha256 }) => `${url} ${sha256}`).sort());
    const found = await gatherPublicFiles({
      from: shared('data/raw'),
      cacheDirectory: folder,
      progress: silent,
      goOnWithout: async () => false,
    });
    expect(found).toHaveLength(pins.length);
  });
});
