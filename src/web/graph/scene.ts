import type { SVGProps } from 'react';
import type { NamedLink } from '../entity/addresses.js';
import type { Named } from '../entity/named.js';
import { COLOURS } from '../figure/colours.js';

/** The sorts of edge. They differ in their dashes or arrows, and not by colour alone. */
export const LINES = {
  known: { label: 'Known link', look: { stroke: COLOURS.known, strokeOpacity: 0.55 } },
  subtype: {
    label: 'Is a kind of',
    look: { stroke: COLOURS.quiet, strokeWidth: 1.25, markerMid: 'url(#broader)' },
  },
  similar: {
    label: 'Computed likeness',
    look: { stroke: COLOURS.quiet, strokeDasharray: '0.1 5', strokeLinecap: 'round', strokeWidth: 2 },
  },
  predicted: {
    label: 'Predicted link',
    look: { stroke: COLOURS.predicted, strokeDasharray: '8 5', strokeWidth: 2.5 },
  },
} satisfies Record<string, { label: string; look: SVGProps<SVGPathElement> }>;

export interface Edge {
  ends: [Named, Named];
  line: keyof typeof LINES;
  /** Papers or claims. It thickens a known link. */
  support?: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A node with its label broken into lines, and the room that this takes. */
export interface Box {
  entity: Named;
  lines: string[];
  width: number;
  height: number;
}

export type Placed = Box & Point;

export interface Layout {
  /** The widest that a label may be, in a figure of this width. */
  labelWidth(width: number): number;
  /** The centre of each box, by id. */
  place(boxes: Map<string, Box>, edges: Edge[], width: number): Map<string, Point>;
  /** Whether edges leave boxes at their sides. */
  sideways: boolean;
}

export function edgeOf({ type, subject, object, paperCount }: NamedLink & { paperCount: number }): Edge {
  return { ends: [subject, object], line: type === 'IS_A' ? 'subtype' : 'known', support: paperCount };
}
