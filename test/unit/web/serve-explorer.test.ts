import { brotliDecompressSync } from 'node:zlib';
import fastify from 'fastify';
import { beforeAll, expect, test } from 'vitest';
import { serveExplorer } from '../../../src/api/http/explorer.js';

const server = fastify();
beforeAll(() => serveExplorer(server));

const get = (url: string, headers = {}) => server.inject({ url, headers });
const AS_BROWSER = { accept: 'text/html,*/*', 'accept-encoding': 'gzip, br' };

test('every address of the app gets the page, which is never cached and admits no inline code', async () => {
  for (const url of ['/', '/disease/DOID:1612?tab=known', '/lncrna/lncrna:rp11-1.2']) {
    const { statusCode, headers, body } = await get(url, AS_BROWSER);
    expect([statusCode, headers['cache-control']]).toEqual([200, 'no-cache']);
    expect(body).toContain('<div id="root">');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
  }
});

test('a script is sent compressed, to be kept', async () => {
  const [script] = (await get('/')).body.match(/\/assets\/[\w-]+\.js/)!;
  const { headers, rawPayload } = await get(script, AS_BROWSER);
  expect(headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(String(headers.vary)).toMatch(/accept-encoding/i);
  expect(brotliDecompressSync(rawPayload).toString()).toBe((await get(script)).body);
});

test("a missing file, and a program's wrong address, are not answered with the page", async () => {
  expect((await get('/assets/gone.js', AS_BROWSER)).statusCode).toBe(404);
  expect((await get('/graphq', { accept: 'application/json' })).statusCode).toBe(404);
});

test('nothing outside the assets is served', async () => {
  for (const url of ['/assets/..%2f..%2findex.js', '/assets/%2e%2e/%2e%2e/index.js']) {
    expect((await get(url)).statusCode).toBeGreaterThanOrEqual(400);
  }
});

test('an explorer that is not built says so', async () => {
  const bare = fastify();
  await serveExplorer(bare, `${import.meta.dirname}/absent`);
  expect(await bare.inject('/')).toMatchObject({
    statusCode: 503,
    body: expect.stringContaining('npm run build'),
  });
});
