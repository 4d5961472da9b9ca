import { useState } from 'react';
import type { ReactNode } from 'react';
import { KINDS } from '../entity/kinds.js';
import { Figure } from '../figure/figure.js';
import { Legend } from '../figure/legend.js';
import { Drawing } from './drawing.js';
import type { DrawingProps } from './drawing.js';
import { LINES } from './scene.js';

const ZOOM_STEP = 1.25;

/** Nodes and edges as SVG, where each node takes the keyboard's focus and the whole saves as it looks. */
export function Network(props: Omit<DrawingProps, 'width' | 'zoom'>): ReactNode {
  const [zoom, setZoom] = useState(1);
  const kinds = [...new Set(props.nodes.filter(({ id }) => id).map(({ kind }) => KINDS[kind]))];
  const lines = Object.entries(LINES).filter(([name]) => props.edges.some(({ line }) => line === name));
  const items = [
    ...lines.map(([, { label, look }]) => ({
      label,
      sample: <path d="M-11 0H0H11" strokeWidth={2} {...look} />,
    })),
    ...kinds.map(({ title, shape, colour }) => ({
      label: title,
      sample: <path d={shape} fill={colour} transform="translate(5)" />,
    })),
  ];
  const tools = (
    <span className="zoom">
      <button aria-label="Zoom out" onClick={() => setZoom(Math.max(0.25, zoom / ZOOM_STEP))}>
        −
      </button>
      <button aria-label="Zoom in" onClick={() => setZoom(Math.min(3, zoom * ZOOM_STEP))}>
        +
      </button>
    </span>
  );
  return (
    <Figure title={props.title} tools={tools}>
      {(width) => (
        <>
          <Legend items={items} width={width} />
          <Drawing {...props} width={width} zoom={zoom} />
        </>
      )}
    </Figure>
  );
}
