import { useEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Named } from '../entity/named.js';
import { boxOf } from './box-of.js';
import { sideways, straight } from './edge-paths.js';
import { GraphNode } from './graph-node.js';
import { LINES } from './scene.js';
import type { Edge, Layout, Placed, Point } from './scene.js';

export interface DrawingProps {
  title: string;
  nodes: Named[];
  edges: Edge[];
  /** The ids of the nodes that the drawing is about. The last is kept in view. */
  marked: string[];
  layout: Layout;
  /** Without it, a node leads to its page. */
  onToggle?(entity: Named): void;
  width: number;
  zoom: number;
}

const MARGIN = 12;
/** A drawing shrinks to fit until its labels would be hard to read, and then scrolls. */
const LEAST_SCALE = 0.8;

export function Drawing({
  title,
  nodes,
  edges,
  marked,
  layout,
  onToggle,
  width,
  zoom,
}: DrawingProps): ReactNode {
  const [pointed, setPointed] = useState<string>();
  const shape = JSON.stringify([nodes, edges.length, width]);
  const placed = useMemo(() => {
    const boxes = new Map(nodes.map((entity) => [entity.id, boxOf(entity, layout.labelWidth(width))]));
    const centres = layout.place(boxes, edges, width);
    return new Map([...boxes].map(([id, box]) => [id, { ...box, ...centres.get(id)! }]));
  }, [shape]);
  const frame = frameOf([...placed.values()]);
  const scale = zoom * Math.max(LEAST_SCALE, Math.min(1, (width - 2) / frame.width));

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (layout.sideways) return;
    const { x, y } = placed.get(marked.at(-1)!)!;
    const { clientWidth, clientHeight } = scroller.current!;
    scroller.current!.scrollTo(
      (x - frame.x) * scale - clientWidth / 2,
      (y - frame.y) * scale - clientHeight / 2,
    );
  }, [placed, scale]);

  return (
    <div ref={scroller} className="drawing">
      <svg
        role="group"
        aria-label={title}
        width={frame.width * scale}
        height={frame.height * scale}
        viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      >
        <marker id="broader" viewBox="-5 -5 10 10" markerWidth={9} markerHeight={9} orient="auto">
          <path d="M-4-4 4 0-4 4z" fill="white" stroke={LINES.subtype.look.stroke} />
        </marker>
        {edges.map(({ ends: [a, b], line, support = 0 }, at) => (
          <path
            key={at}
            d={(layout.sideways ? sideways : straight)(placed.get(a.id)!, placed.get(b.id)!, [
              ...placed.values(),
            ])}
            fill="none"
            strokeWidth={Math.min(4, 1 + Math.log10(1 + support) * 1.3)}
            {...LINES[line].look}
            className={pointed === undefined || pointed === a.id || pointed === b.id ? undefined : 'faded'}
          />
        ))}
        {[...placed].map(([id, box]) => (
          <GraphNode
            key={id}
            box={box}
            marked={marked.includes(id)}
            onToggle={onToggle}
            onPoint={setPointed}
          />
        ))}
      </svg>
    </div>
  );
}

function frameOf(boxes: Placed[]): Point & { width: number; height: number } {
  const xs = boxes.flatMap(({ x, width }) => [x - width / 2 - MARGIN, x + width / 2 + MARGIN]);
  const ys = boxes.flatMap(({ y, height }) => [y - height / 2 - MARGIN, y + height / 2 + MARGIN]);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
