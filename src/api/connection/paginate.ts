import { NosographError } from '../../domain/nosograph-error.js';
import type { View } from '../../services/view.js';
import type { Context } from '../context.js';
import { decodeCursor } from './cursor.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from './page-size.js';
import { Page } from './page.js';
import type { PageArgs } from './page.args.js';

/** A list from its first row on. It may stop after the page if it gives `totalCount`. Other fields pass through. */
export interface Listing<Row> {
  rows: readonly Row[];
  totalCount?: number;
}

/**
 * The one connection. `list` gives the rows in a total order, and is told how many the page needs. A row is
 * its own node, unless `toEdge` gives an edge with a `node` and other fields.
 */
export async function paginate<Row>(
  context: Context,
  { first, after }: PageArgs,
  list: (
    view: View,
    needed: number,
  ) => readonly Row[] | Listing<Row> | Promise<readonly Row[] | Listing<Row>>,
  toEdge: (row: Row, view: View) => { node: unknown } = (node) => ({ node }),
): Promise<Page> {
  const size = pageSize(first);
  const cursor = after == null ? undefined : decodeCursor(after);
  const view = await (cursor ? context.app.view(cursor) : context.view());
  // The turn that this field had is over if it has waited for the store.
  if (cursor) await context.budget.turn();
  const start = cursor?.offset ?? 0;
  const result = await list(view, start + size);
  const {
    rows,
    totalCount = rows.length,
    ...more
  } = 'rows' in result ? result : ({ rows: result } as Listing<Row>);
  const edges = rows.slice(start, start + size).map((row) => toEdge(row, view));
  return Object.assign(new Page(view, start, edges, totalCount), more);
}

function pageSize(first: PageArgs['first']): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0) throw new NosographError('BAD_USER_INPUT', '`first` cannot be negative.');
  if (size <= MAX_PAGE_SIZE) return size;
  throw new NosographError('LIMIT_EXCEEDED', `\`first\` is at most ${MAX_PAGE_SIZE}. Page with \`after\`.`, {
    limit: MAX_PAGE_SIZE,
  });
}
