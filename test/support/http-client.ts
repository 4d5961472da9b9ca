export const WRITE_TOKEN = 'test-token';

/** A client of a server that the caller has started. */
export function client(address: string) {
  /** The whole response: `status`, `headers`, `data` and `errors`. */
  async function respond(query: string, variables?: object, init: RequestInit = {}) {
    const response = await fetch(`${address}/graphql`, {
      method: 'POST',
      body: JSON.stringify({ query, variables }),
      ...init,
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${WRITE_TOKEN}`,
        ...init.headers,
      },
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** The data of an operation that must not fail. */
  async function query(text: string, variables?: object) {
    const { data, errors } = await respond(text, variables);
    if (errors) throw new Error(JSON.stringify(errors[0]));
    return data;
  }

  return {
    address,
    respond,
    query,
    /** The first error of one that must. */
    async failure(text: string, variables?: object, init?: RequestInit) {
      const { status, errors } = await respond(text, variables, init);
      if (!errors) throw new Error('The operation did not fail.');
      return { status, message: errors[0].message, ...errors[0].extensions };
    },
    get: (path: string, init?: RequestInit) => fetch(address + path, init),
    /** The value of one series of /metrics. */
    async metric(series: string) {
      const lines = (await (await fetch(`${address}/metrics`)).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
    },
  };
}

export type Client = ReturnType<typeof client>;

export const ADD_CLAIM = `mutation ($rna: ID!, $disease: ID! = "melanoma", $pmid: Int) {
  addClaim(claim: { type: LNCRNA_DISEASE, subject: $rna, object: $disease, pmid: $pmid }, allowNew: true) {
    addedCount claims { id } } }`;
