import autocannon from 'autocannon';
import { quantile } from 'd3-array';

const HEADERS = { 'content-type': 'application/json' };

/** Settings for a server that one address is about to load. */
export const UNLIMITED = { NOSOGRAPH_REQUESTS_PER_MINUTE: '100000000', NOSOGRAPH_MAX_COST: '1000000000' };

/** The data of an operation that must not fail. */
export async function post(address: string, query: string, variables?: object, headers?: object) {
  const body = JSON.stringify({ query, variables });
  const response = await fetch(`${address}/graphql`, {
    method: 'POST',
    headers: { ...HEADERS, ...headers },
    body,
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors[0]));
  return data;
}

/** Requests a second, and the 95th percentile in milliseconds, of a bounded load on a server of our own. */
export async function hammer(
  address: string,
  { clients, seconds }: { clients: number; seconds: number },
  bodyOf: (index: number) => object,
): Promise<{ rate: number; p95: number }> {
  const times: number[] = [];
  let sent = 0;
  const run = autocannon({
    url: `${address}/graphql`,
    connections: clients,
    duration: seconds,
    method: 'POST',
    headers: HEADERS,
    requests: [{ setupRequest: (request) => ({ ...request, body: JSON.stringify(bodyOf(sent++)) }) }],
    verifyBody: (body) => !body.includes('"errors":'),
  });
  run.on('response', (_client, _status, _bytes, milliseconds) => times.push(milliseconds));
  const { errors, mismatches, non2xx, duration } = await run;
  if (errors + mismatches + non2xx > 0)
    throw new Error(`${errors + mismatches + non2xx} requests to ${address} failed.`);
  return { rate: times.length / duration, p95: quantile(times, 0.95)! };
}
