import { expect } from 'vitest';

interface Page {
  nodes: unknown[];
  totalCount: number;
}

/** Reads a connection one row at a time, and checks that it gives what one page does, each row once. */
export async function expectPagesToAgree(page: (args: string) => Promise<Page>) {
  const whole = await page('first: 1000');
  const rows = [];
  for (let last; last?.pageInfo.hasNextPage !== false; rows.push(...last.nodes))
    last = await page(`first: 1, after: ${JSON.stringify(last?.pageInfo.endCursor ?? null)}`);
  expect(whole.nodes.length).toBeGreaterThan(1);
  expect(rows).toEqual(whole.nodes);
  expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBe(whole.totalCount);
}

export const PAGING = 'totalCount pageInfo { hasNextPage endCursor }';
