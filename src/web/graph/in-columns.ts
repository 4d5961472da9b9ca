import type { Named } from '../entity/named.js';
import type { Layout, Point } from './scene.js';

const [LEAST_GAP, MOST_GAP] = [22, 240];

/** From left to right, each column centred. A null leaves a row empty. */
export function inColumns(columns: (Named | null)[][]): Layout {
  return {
    sideways: true,
    labelWidth: (width) => Math.max(70, Math.min(230, width / columns.length - 110)),
    place(boxes, _, width) {
      const widths = columns.map((column) =>
        Math.max(0, ...column.map((entity) => (entity ? boxes.get(entity.id)!.width : 0))),
      );
      const free = width - 24 - widths.reduce((sum, one) => sum + one);
      const gap = Math.max(LEAST_GAP, Math.min(MOST_GAP, free / (columns.length - 1)));
      const rowHeight = Math.max(...[...boxes.values()].map(({ height }) => height)) + 12;
      const centres = new Map<string, Point>();
      let left = 0;
      columns.forEach((column, at) => {
        column.forEach((entity, row) => {
          if (entity)
            centres.set(entity.id, {
              x: left + widths[at] / 2,
              y: (row - (column.length - 1) / 2) * rowHeight,
            });
        });
        left += widths[at] + gap;
      });
      return centres;
    },
  };
}

/** A column whose middle row is free, for an edge to pass straight through. */
export function withGap(column: Named[]): (Named | null)[] {
  const half = Math.ceil(column.length / 2);
  return [...column.slice(0, half), null, ...column.slice(half), ...(column.length % 2 ? [null] : [])];
}
