import type { Matrix } from './matrix.js';
import { Workspace } from './workspace.js';

/** out += a · b */
export function addProduct(out: Matrix, a: Matrix, b: Matrix): void {
  Workspace.ofThread.update(out, (held, space) => space.addProduct(held, space.place(a), space.place(b)));
}
