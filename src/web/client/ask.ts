import type { Named } from '../entity/named.js';

export interface Operation {
  query: string;
  variables: object;
}

export class ApiError extends Error {
  constructor(
    message: string,
    readonly code = 'UNREACHABLE',
    /** What a name that did not match may have meant. */
    readonly suggestions: Named[] = [],
  ) {
    super(message);
  }
}

/** The one place where the explorer speaks to the server. A partial answer counts as a failure. */
export async function ask<Data>(operation: Operation, signal?: AbortSignal): Promise<Data> {
  const { data, errors } = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(operation),
    signal,
  })
    .then((response) => response.json())
    .catch(() => {
      throw new ApiError('The server did not answer. Check that nosograph is still running.');
    });
  if (data && !errors) return data;
  const { message = 'The server refused the request.', extensions = {} } = errors?.[0] ?? {};
  const { code, kind, suggestions = [] } = extensions;
  const named = suggestions.map((entity: Named) => ({ ...entity, kind: entity.kind ?? kind }));
  throw new ApiError(
    message,
    code,
    named.filter((entity: Named) => entity.kind),
  );
}
