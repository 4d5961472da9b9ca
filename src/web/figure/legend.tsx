import type { ReactNode } from 'react';
import { COLOURS } from './colours.js';
import { textWidth } from './text-width.js';

export interface LegendItem {
  label: string;
  /** Drawn around the origin, at most 24 wide. */
  sample: ReactNode;
}

const ROW_HEIGHT = 22;

/** In SVG, so that it is saved with its figure. */
export function Legend({ items, width }: { items: LegendItem[]; width: number }): ReactNode {
  let [x, y] = [0, 0];
  const placed = items.map(({ label, sample }) => {
    const room = textWidth(label) + 38;
    if (x > 0 && x + room > width) [x, y] = [0, y + ROW_HEIGHT];
    x += room;
    return (
      <g key={label} transform={`translate(${x - room + 12} ${y + ROW_HEIGHT / 2})`}>
        {sample}
        <text x={17} dy="0.35em" fontSize={12} fill={COLOURS.ink}>
          {label}
        </text>
      </g>
    );
  });
  const height = y + ROW_HEIGHT + 8;
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Legend: ${items.map(({ label }) => label).join(', ')}`}
    >
      {placed}
    </svg>
  );
}
