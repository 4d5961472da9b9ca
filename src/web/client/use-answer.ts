import { print } from '@0no-co/graphql.web';
import { useQuery } from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { useMemo } from 'react';
import { ask } from './ask.js';
import type { Operation } from './ask.js';

export interface Answer<Data> {
  data: Data | undefined;
  error: Error | null;
  retry(): void;
  /** What was asked, for GraphiQL. */
  operation: Operation;
}

interface Options {
  enabled?: boolean;
  /** Milliseconds after which to ask again. */
  every?: number;
}

export function useAnswer<Data, Variables extends object>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { enabled, every }: Options = {},
): Answer<Data> {
  const operation = { query: useMemo(() => print(document), [document]), variables };
  const { data, error, refetch } = useQuery({
    queryKey: [operation],
    queryFn: ({ signal }) => ask<Data>(operation, signal),
    enabled,
    refetchInterval: every,
  });
  return { data, error, retry: () => void refetch(), operation };
}
