import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { entityAddress } from '../entity/addresses.js';
import { KINDS } from '../entity/kinds.js';
import type { Named } from '../entity/named.js';
import { COLOURS } from '../figure/colours.js';
import { FONT_SIZE } from '../figure/text-width.js';
import { INDENT, LINE_HEIGHT } from './box-of.js';
import type { Placed } from './scene.js';

interface Props {
  box: Placed;
  marked: boolean;
  onToggle?(entity: Named): void;
  onPoint(id?: string): void;
}

export function GraphNode({
  box: { entity, lines, x, y, width, height },
  marked,
  onToggle,
  onPoint,
}: Props): ReactNode {
  const { one, shape, colour } = KINDS[entity.kind];
  const act = (): void => (onToggle ? onToggle(entity) : navigate(entityAddress(entity)));
  // A gene list has no id, and no page.
  const behaviour = entity.id && {
    role: onToggle ? 'button' : 'link',
    'aria-expanded': onToggle && marked,
    tabIndex: 0,
    onClick: act,
    onKeyDown: (event: React.KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      act();
    },
    onFocus: () => onPoint(entity.id),
    onBlur: () => onPoint(),
  };
  return (
    <g
      className="node"
      transform={`translate(${x - width / 2} ${y - height / 2})`}
      onPointerEnter={() => onPoint(entity.id)}
      onPointerLeave={() => onPoint()}
      {...behaviour}
    >
      <title>{entity.id ? `${entity.name} (${one})` : entity.name}</title>
      <rect
        width={width}
        height={height}
        rx={7}
        fill={marked ? '#eef2f6' : 'white'}
        stroke={marked ? COLOURS.ink : COLOURS.line}
        strokeWidth={marked ? 1.75 : 1}
      />
      <path d={shape} fill={colour} transform={`translate(${INDENT / 2 + 1} ${height / 2})`} />
      {lines.map((line, at) => (
        <text
          key={at}
          x={INDENT}
          y={6 + (at + 0.5) * LINE_HEIGHT}
          dy="0.35em"
          fontSize={FONT_SIZE}
          fontWeight={marked ? 550 : 400}
          fill={COLOURS.ink}
        >
          {line}
        </text>
      ))}
    </g>
  );
}
