import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { loadConfiguration, variableOf } from '../../src/services/configuration.js';
import { listening } from '../support/listening.js';
import { OVER_LIMIT } from '../support/over-limit.js';
import { eventually } from '../support/processes.js';

const META = '{ meta { version } }';
const HEAVY = '{ paths(from: "MEG3", to: "melanoma") { pathCount } }';

/** Holds every request at its first read of the store, until the function that it returns is called. */
function holdViews(app) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const view = app.view.bind(app);
  vi.spyOn(app, 'view').mockImplementation(() => released.then(() => view()));
  return release;
}

describe('a request past a limit', () => {
  test('is refused with the limit and its setting, before anything is read', async () => {
    const server = await listening();
    const defaults = Object.fromEntries(
      Object.entries(loadConfiguration({})).map(([key, value]) => [variableOf(key), value]),
    );
    const statements = server.app.executor.statementCount;
    for (const [what, name, query, variables] of OVER_LIMIT) {
      const setting = `NOSOGRAPH_MAX_${name}`;
      expect(await server.failure(query, variables), what).toEqual({
        status: name === 'BODY_BYTES' ? 413 : 400,
        code: 'LIMIT_EXCEEDED',
        message: expect.stringContaining(`${defaults[setting]} (${setting})`),
        limit: defaults[setting],
        setting,
      });
    }
    expect(server.app.executor.statementCount).toBe(statements);
  });

  test('is not let through by the cost of an earlier one, or of another operation in its document', async () => {
    const server = await listening();
    const page = 'query ($n: Int) { genes(first: $n) { nodes { diseases(first: $n) { nodes { id } } } } }';
    await server.query(page, { n: 2 });
    expect(await server.failure(page, { n: 2000 })).toMatchObject({ setting: 'NOSOGRAPH_MAX_COST' });
    const query = `query Cheap ${META} ${page.replace('query', 'query Dear')}`;
    const run = (operationName) =>
      server.respond('', {}, { body: JSON.stringify({ query, operationName, variables: { n: 2000 } }) });
    expect([(await run('Cheap')).status, (await run('Dear')).status, (await run('Neither')).status]).toEqual([
      200, 400, 400,
    ]);
  });

  test('is stopped when a list turns out longer than its cost said', async () => {
    const server = await listening({ NOSOGRAPH_MAX_COST: '1400' });
    const fields = Array.from({ length: 100 }, (_, at) => `a${at}: key`).join(' ');
    expect(await server.failure(`{ neighbourhood(id: "DOID:1612") { edges { ${fields} } } }`)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('too many values'),
    });
  });

  test('is told of its deadline', async () => {
    const server = await listening({ NOSOGRAPH_REQUEST_TIMEOUT_SECONDS: '1' });
    holdViews(server.app);
    expect(await server.failure(META)).toMatchObject({ status: 503, code: 'TIMEOUT', limit: 1 });
  });

  test('waits for a place if it is heavy, and gets that of a client who left', async () => {
    const server = await listening({
      NOSOGRAPH_MAX_HEAVY_REQUESTS: '1',
      NOSOGRAPH_MAX_QUEUE_SECONDS: '0.05',
    });
    const release = holdViews(server.app);
    const leave = new AbortController();
    const first = server.respond(HEAVY, {}, { signal: leave.signal }).catch(() => undefined);
    await eventually(async () => expect(await server.metric('nosograph_heavy_requests')).toBe(1));
    const { status, headers, errors } = await server.respond(HEAVY);
    expect([status, headers.get('retry-after'), errors[0].extensions]).toMatchObject([
      503,
      '5',
      { code: 'SERVER_BUSY', limit: 1 },
    ]);
    expect(await server.query('{ __typename }')).toEqual({ __typename: 'Query' });
    leave.abort();
    await first;
    await eventually(async () => expect(await server.metric('nosograph_heavy_requests')).toBe(0));
    expect(await server.metric('nosograph_request_seconds_count{route="/graphql",status="499"}')).toBe(1);
    release();
    expect((await server.query(HEAVY)).paths.pathCount).toBeGreaterThan(0);
  });

  test('loses its connection if it never finishes arriving', async () => {
    const { address } = await listening({ NOSOGRAPH_REQUEST_TIMEOUT_SECONDS: '0.1' });
    const socket = connect(Number(new URL(address).port), '127.0.0.1').resume();
    socket.write(
      'POST /graphql HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{',
    );
    expect(await once(socket, 'close')).toEqual([false]);
  });
});

describe('the rate limit', () => {
  async function statuses(server, forwarded: string[]) {
    const all = [];
    for (const from of forwarded)
      all.push((await server.respond(META, {}, { headers: { 'x-forwarded-for': from } })).status);
    return all;
  }

  test('believes no forwarding header by default, and spares the probes', async () => {
    const server = await listening({ NOSOGRAPH_REQUESTS_PER_MINUTE: '2' });
    expect(await statuses(server, ['192.0.2.1', '192.0.2.2', '192.0.2.3'])).toEqual([200, 200, 429]);
    const { headers, errors } = await server.respond(META);
    expect(errors[0].extensions).toMatchObject({ code: 'RATE_LIMITED', limit: 2 });
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    for (const path of ['/health', '/ready', '/ready', '/ready'])
      expect((await server.get(path)).status).toBe(200);
  });

  test('believes only what a configured proxy itself added', async () => {
    const server = await listening({
      NOSOGRAPH_REQUESTS_PER_MINUTE: '1',
      NOSOGRAPH_TRUSTED_PROXIES: '127.0.0.1',
    });
    expect(await statuses(server, ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1'])).toEqual([
      200, 200, 429,
    ]);
  });
});

describe('a page on another site', () => {
  const readers = (server, origin) =>
    Promise.all([
      server.respond(META, {}, { headers: { origin } }),
      server.get('/graphql', {
        method: 'OPTIONS',
        headers: { origin, 'access-control-request-method': 'POST' },
      }),
    ]).then((responses) => responses.map(({ headers }) => headers.get('access-control-allow-origin')));

  test('reads only if its origin is configured', async () => {
    const lab = 'https://lab.example';
    expect(await readers(await listening(), lab)).toEqual([null, null]);
    const server = await listening({ NOSOGRAPH_CORS_ORIGINS: lab });
    expect(await readers(server, lab)).toEqual([lab, lab]);
    expect(await readers(server, `${lab}.other.example`)).toEqual([null, null]);
  });

  test('cannot come in by its own host name, even from the address of a proxy', async () => {
    const { address } = await listening({
      NOSOGRAPH_TRUSTED_PROXIES: '127.0.0.1',
      NOSOGRAPH_ALLOWED_HOSTS: 'lab.example',
    });
    const statusFor = async (host) => {
      const [response] = await once(
        get(`${address}/ready`, { headers: { host, 'x-forwarded-host': 'localhost' } }),
        'response',
      );
      return response.resume().statusCode;
    };
    expect(await Promise.all(['other.example', 'lab.example:443', '[::1]:80'].map(statusFor))).toEqual([
      403, 200, 200,
    ]);
  });

  test('cannot frame a response, or have it taken for a script', async () => {
    const { headers } = await (await listening()).respond(META);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': "default-src 'none';frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
    });
  });
});

describe('a failure', () => {
  test('of ours is hidden from the client, also once the operation is compiled, and counted', async () => {
    const server = await listening({ NOSOGRAPH_LOG_LEVEL: 'silent' });
    vi.spyOn(server.app, 'view').mockRejectedValue(new Error('MATCH (secret) in /home/lab'));
    const masked = {
      message: expect.stringContaining('Its log has the cause'),
      code: 'INTERNAL_SERVER_ERROR',
    };
    for (let run = 0; run < 10; run++) expect(await server.failure(META)).toEqual({ status: 200, ...masked });
    const ready = await server.get('/ready');
    expect([ready.status, await ready.json()]).toEqual([
      500,
      { errors: [{ message: masked.message, extensions: { code: masked.code } }] },
    ]);
    expect(await server.metric('nosograph_errors_total{code="INTERNAL_SERVER_ERROR"}')).toBe(11);
  });

  test("of the client's has a code, and no trace", async () => {
    const server = await listening();
    const byId = 'query ($id: ID = "x") { gene(id: $id) { id } }';
    const failures = await Promise.all([
      server.failure('', {}, { body: '{"query": ' }),
      server.failure('', {}, { body: '[]' }),
      server.failure('', {}, { body: '<query/>', headers: { 'content-type': 'text/xml' } }),
      server.failure('{ meta '),
      server.failure('{ mate }'),
      server.failure('{ ...A } fragment A on Query { ...A }'),
      server.failure(byId, { id: {} }),
      server.failure(byId, { id: null }),
    ]);
    expect(failures.map(({ status, code }) => `${status} ${code}`)).toEqual([
      ...['400 BAD_REQUEST', '400 BAD_REQUEST', '415 BAD_REQUEST', '400 GRAPHQL_PARSE_FAILED'],
      ...Array(2).fill('400 GRAPHQL_VALIDATION_FAILED'),
      ...Array(2).fill('400 BAD_USER_INPUT'),
    ]);
    for (const failure of failures) expect(Object.keys(failure)).toEqual(['status', 'message', 'code']);
    expect(await (await server.get('/%zz')).json()).toMatchObject({
      errors: [{ extensions: { code: 'BAD_REQUEST' } }],
    });
  });
});
