import type { View } from '../../services/view.js';
import type { PageInfo } from './connection.type.js';
import { encodeCursor } from './cursor.js';

/** The rows of a list from `start` on. Each field is made only if it is asked for. */
export class Page {
  constructor(
    private readonly view: View,
    private readonly start: number,
    private readonly rows: { node: unknown }[],
    readonly totalCount: number,
  ) {}

  get nodes(): unknown[] {
    return this.rows.map((edge) => edge.node);
  }

  get edges(): object[] {
    return this.rows.map((edge, index) => Object.assign(edge, { cursor: this.cursorAt(index) }));
  }

  get pageInfo(): PageInfo {
    const { length } = this.rows;
    return {
      hasNextPage: this.start + length < this.totalCount,
      hasPreviousPage: this.start > 0,
      ...(length > 0 && { startCursor: this.cursorAt(0), endCursor: this.cursorAt(length - 1) }),
    };
  }

  private cursorAt(index: number): string {
    const { graph, run } = this.view;
    return encodeCursor({ version: graph.version, run: run?.id ?? 0, offset: this.start + index + 1 });
  }
}
