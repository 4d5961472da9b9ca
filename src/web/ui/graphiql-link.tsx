import type { ReactNode } from 'react';
import type { Operation } from '../client/ask.js';

export function GraphiqlLink({ operation: { query, variables } }: { operation: Operation }): ReactNode {
  const opened = new URLSearchParams({ query, variables: JSON.stringify(variables, null, 2) });
  return (
    <a className="graphiql-link" href={`/graphiql#${opened}`} target="_blank">
      Open in GraphiQL
    </a>
  );
}
