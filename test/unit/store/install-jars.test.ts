import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { silent } from '../../../src/domain/progress.js';
import { installJars } from '../../../src/store/local/install-jars.js';

const CONTENT = 'the bytes of a jar';
const sha256 = createHash('sha256').update(CONTENT).digest('hex');
const lock = {
  neo4j: '1.0.0',
  jars: [{ coordinates: 'org.example:part:1.0:linux', bytes: CONTENT.length, sha256 }],
};

type Answer = (response: ServerResponse) => unknown;
const whole: Answer = (response) => response.end(CONTENT);
const damaged: Answer = (response) => response.end(CONTENT.toUpperCase());
const refused =
  (status: number): Answer =>
  (response) =>
    response.writeHead(status).end();
const cutShort: Answer = (response) =>
  response.writeHead(200, { 'content-length': CONTENT.length }).write('the', () => response.destroy());

/** Given in turn; the last one again and again. */
let answers: Answer[];
let requests: string[];
let cache: string;
const mirror = createServer((request, response) => {
  requests.push(request.url!);
  (answers[requests.length - 1] ?? answers.at(-1))(response);
});

function install() {
  const mavenMirror = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/maven`;
  return installJars({ cache, mavenMirror }, silent, lock);
}
const folder = () => join(cache, 'neo4j-1.0.0');
const jar = () => join(folder(), 'part-1.0-linux.jar');

beforeEach(async () => {
  [answers, requests] = [[whole], []];
  cache = mkdtempSync(join(tmpdir(), 'nosograph-jars-'));
  await new Promise<void>((resolve) => mirror.listen(0, '127.0.0.1', resolve));
});

afterEach(() => {
  mirror.close().closeAllConnections();
  rmSync(cache, { recursive: true });
});

test('fetches from the mirror once, however many ask at once or later', async () => {
  const [one, other] = await Promise.all([install(), install()]);
  expect([other, await install()]).toEqual([one, one]);
  expect(requests).toEqual(['/maven/org/example/part/1.0/part-1.0-linux.jar']);
  expect(readFileSync(jar(), 'utf8')).toBe(CONTENT);
});

test('tries again after a busy server, a cut connection and a damaged body', async () => {
  answers = [refused(503), cutShort, damaged, whole];
  await install();
  expect(readFileSync(jar(), 'utf8')).toBe(CONTENT);
});

test('keeps nothing of a download that stays damaged, and names the ways out', async () => {
  answers = [damaged];
  await expect(install()).rejects.toThrow(/arrived damaged.*NOSOGRAPH_MAVEN_MIRROR.*NEO4J_URI/);
  expect(readdirSync(folder())).toEqual([]);
});

test('does not ask again for a file that is not there', async () => {
  answers = [refused(404)];
  await expect(install()).rejects.toMatchObject({
    code: 'DOWNLOAD_FAILED',
    message: expect.stringMatching('404'),
  });
  expect(requests).toHaveLength(1);
});

test('replaces a jar that was damaged in the cache', async () => {
  await install();
  writeFileSync(jar(), CONTENT.toUpperCase());
  await install();
  expect(readFileSync(jar(), 'utf8')).toBe(CONTENT);
});
