import type { Placed } from './scene.js';

// Every path has a vertex on its way, where an arrow can sit.

export const straight = (a: Placed, b: Placed): string =>
  `M${a.x} ${a.y}L${(a.x + b.x) / 2} ${(a.y + b.y) / 2}L${b.x} ${b.y}`;

/** From the side of one box to the side of another, between columns. */
export function sideways(a: Placed, b: Placed, boxes: Placed[]): string {
  if (a.x === b.x) return bow(a, b);
  const side = Math.sign(b.x - a.x) / 2;
  const [from, to] = [a.x + side * a.width, b.x - side * b.width];
  const passed = boxes.filter(({ x }) => (x - a.x) * (x - b.x) < 0);
  if (passed.length === 0) return `M${from} ${a.y}${bend(from, a.y, to, b.y)}`;
  // Behind another box it would seem to be that box's edge, so it takes the free middle row.
  const sides = passed
    .flatMap(({ x, width }) => [x - width / 2, x + width / 2])
    .sort((p, q) => side * (p - q));
  const [enter, leave] = [sides[0], sides.at(-1)!];
  return `M${from} ${a.y}${bend(from, a.y, enter, 0)}H${leave}${bend(leave, 0, to, b.y)}`;
}

function bend(x1: number, y1: number, x2: number, y2: number): string {
  return `Q${x1 + (x2 - x1) / 3} ${y1} ${(x1 + x2) / 2} ${(y1 + y2) / 2}T${x2} ${y2}`;
}

function bow(a: Placed, b: Placed): string {
  const x = a.x + Math.max(a.width, b.width) / 2 + 24;
  return `M${a.x + a.width / 2} ${a.y}Q${x} ${a.y} ${x} ${(a.y + b.y) / 2}Q${x} ${b.y} ${b.x + b.width / 2} ${b.y}`;
}
