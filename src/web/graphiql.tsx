import 'graphiql/style.css';
import './styles/graphiql.css';
import { GraphiQL } from 'graphiql';
import type { GraphiQLProps } from 'graphiql';
import { createRoot } from 'react-dom/client';

const WELCOME = `# Ctrl-Enter runs the query, and Ctrl-Space completes a name.
# The book at the left describes every field.
{
  meta {
    counts { diseases lncRnas miRnas links }
    sources { name version terms }
  }
}
`;

const fetcher: GraphiQLProps['fetcher'] = async (body, options) => {
  const headers = { 'content-type': 'application/json', ...(options?.headers as object) };
  return (await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(body) })).json();
};

// A query that comes in the address is shown, never run: a link must not act for its reader.
const opened = new URLSearchParams(location.hash.slice(1));

createRoot(document.getElementById('root')!).render(
  <GraphiQL
    fetcher={fetcher}
    defaultQuery={WELCOME}
    query={opened.get('query') ?? undefined}
    variables={opened.get('variables') ?? undefined}
    defaultEditorToolsVisibility={opened.has('variables') && 'variables'}
  >
    <GraphiQL.Logo>
      <a href="/">nosograph</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
