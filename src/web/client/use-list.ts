import type { TadaDocumentNode } from 'gql.tada';
import { useMemo } from 'react';
import { ask } from './ask.js';
import type { Operation } from './ask.js';
import { useAnswer } from './use-answer.js';
import type { Answer } from './use-answer.js';

const FIRST_ROWS = 60;
const ROWS_A_REQUEST = 1000;

type Connection<Row> = { totalCount: number; pageInfo: { endCursor: string | null } } & (
  { nodes: Row[] } | { edges: Row[] }
);

/** The first rows of a list, and the way to the rest. */
export interface Rows<Row> {
  first: Row[];
  total: number;
  operation?: Operation;
  fetchAll?(signal?: AbortSignal): Promise<Row[]>;
}

export const rowsOf = <Row>(rows: Row[]): Rows<Row> => ({ first: rows, total: rows.length });

/** Asks for the head of a connection, so that a hub's page is as quick as any other. */
export function useList<Data, Variables extends object, Row>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Omit<Variables, 'first' | 'after'>>,
  connectionOf: (data: Data) => Connection<Row> | null | undefined,
): Answer<Data> & { rows: Rows<Row> } {
  const answer = useAnswer(document, { ...variables, first: FIRST_ROWS } as Variables);
  const { data, operation } = answer;

  const rows = useMemo(() => {
    const head = data && connectionOf(data);
    if (!head) return rowsOf<Row>([]);
    const fetchAll = async (signal?: AbortSignal): Promise<Row[]> => {
      const all = [...rowsIn(head)];
      // Cursors keep every page on the data and scores of the first.
      for (let page = head; page.pageInfo.endCursor && all.length < head.totalCount;) {
        const next = { ...variables, first: ROWS_A_REQUEST, after: page.pageInfo.endCursor };
        page = connectionOf(await ask<Data>({ ...operation, variables: next }, signal))!;
        all.push(...rowsIn(page));
      }
      return all;
    };
    return { first: rowsIn(head), total: head.totalCount, operation, fetchAll };
  }, [data]);

  return { ...answer, rows };
}

function rowsIn<Row>(connection: Connection<Row>): Row[] {
  return 'edges' in connection ? connection.edges : connection.nodes;
}
