import cytoscape from 'cytoscape';
import cola from 'cytoscape-cola';
import type { Layout, Point } from './scene.js';

cytoscape.use(cola);

const RADIUS = 230;

/** An entity, and those that opening it brought into the drawing. */
export interface Fan {
  hub: string;
  added: string[];
}

/**
 * Each fan starts as an arc that faces away from the centre, so that neighbours of one kind stay together and the
 * same address always draws the same picture. Cytoscape's constraint layout then parts the boxes that overlap.
 */
export function around(fans: Fan[]): Layout {
  return {
    sideways: false,
    labelWidth: (width) => (width < 600 ? 100 : 150),
    place(boxes, _, width) {
      const start = fanOut(fans, width < 600 ? 0.55 : 1.55);
      const graph = cytoscape({
        headless: true,
        styleEnabled: true,
        style: [{ selector: 'node', style: { width: 'data(width)', height: 'data(height)' } }],
        layout: { name: 'preset' },
        elements: [...boxes].map(([id, { width, height }]) => ({
          data: { id, width, height },
          position: { ...start.get(id)! },
        })),
      });
      // It is given no edges: their pull would scatter the arcs.
      const options = { name: 'cola', animate: false, fit: false, handleDisconnected: false, nodeSpacing: 5 };
      graph.layout(options).run();
      const centres = new Map(graph.nodes().map((node) => [node.id(), { ...node.position() }]));
      graph.destroy();
      return centres;
    },
  };
}

function fanOut(fans: Fan[], stretch: number): Map<string, Point> {
  const points = new Map<string, Point>([[fans[0].hub, { x: 0, y: 0 }]]);
  fans.forEach(({ hub, added }, at) => {
    const { x, y } = points.get(hub)!;
    const facing = Math.atan2(y, x / stretch);
    const centre =
      at === 0 || added.length === 0
        ? { x, y }
        : { x: x + Math.cos(facing) * RADIUS * 0.6 * stretch, y: y + Math.sin(facing) * RADIUS * 0.6 };
    points.set(hub, centre);
    const arc = at === 0 ? 2 * Math.PI : Math.min(1.4 * Math.PI, added.length * 0.4);
    const radius = RADIUS * Math.min(1, 0.5 + added.length / 50);
    added.forEach((id, place) => {
      const angle = facing + arc * ((place + 0.5) / added.length - 0.5);
      points.set(id, {
        x: centre.x + Math.cos(angle) * radius * stretch,
        y: centre.y + Math.sin(angle) * radius,
      });
    });
  });
  return points;
}
