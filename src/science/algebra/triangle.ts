import { range } from 'd3-array';
import type { WeightedAdjacency } from '../../domain/adjacency.js';
import { flipped, heldColumns, heldRows } from './held-matrix.js';
import type { Held } from './held-matrix.js';
import { columnRange, copyInto } from './matrix.js';
import type { Matrix } from './matrix.js';
import type { Workspace } from './workspace.js';

/** As in assembly/triangle.ts. */
export const STRIP = 64;

/** The columns `from` to `to` of a symmetric matrix, from its first row down to the diagonal block. */
interface Strip {
  from: number;
  to: number;
  entries: Held;
}

/** The upper triangle of a symmetric matrix. */
export class Triangle {
  private readonly strips: Strip[];
  private readonly address: number;

  /** `fill` writes the entries of a strip, which hold zeros. */
  constructor(
    private readonly space: Workspace,
    private readonly size: number,
    fill: (entries: Held, from: number, to: number) => void,
  ) {
    const starts = range(0, size, STRIP);
    const rowsBefore = (strip: number): number => (STRIP * strip * (strip + 1)) / 2;
    const all = this.space.zeros(rowsBefore(starts.length), STRIP);
    this.address = all.address;
    this.strips = starts.map((from, strip) => {
      const to = Math.min(from + STRIP, size);
      const entries = heldColumns(heldRows(all, rowsBefore(strip), rowsBefore(strip) + to), 0, to - from);
      fill(entries, from, to);
      return { from, to, entries };
    });
  }

  /** Shows `use` the whole rows of the strip that starts at `top`. */
  withRows(top: number, use: (rows: Matrix) => void): void {
    const [own, ...later] = this.strips.slice(top / STRIP);
    this.space.scoped((space) => {
      const rows = space.zeros(own.to - top, this.size);
      space.transpose(heldColumns(rows, 0, own.to), own.entries);
      for (const { from, to, entries } of later) {
        copyInto(columnRange(space.view(rows), from, to), space.view(heldRows(entries, top, own.to)));
      }
      use(space.view(rows));
    });
  }

  /** out += the whole matrix · x */
  addProduct(out: Matrix, x: Matrix): void {
    this.space.update(out, (held) => this.multiply(held, this.space.place(x), this.strips));
  }

  /** factor · x · the whole matrix */
  sparseProduct({ rows, offsets, targets, weights }: WeightedAdjacency, factor: number): Matrix {
    return this.space.scoped((space) => {
      const x = [offsets, targets, weights].map((part) => space.copy(part));
      const out = space.zeros(rows, this.size);
      space.call.multiplyTriangle(factor, rows, ...x, this.size, out.address, out.rowStep, this.address);
      return space.take(out);
    });
  }

  /**
   * Turns S into the inverse of diag(diagonal) − S, which must be positive definite. Each strip
   * borders the inverse of those before it, so nearly all the work is in dense products. Where S has no
   * negative entry, only the diagonal blocks see a subtraction, and the smallest entries are as exact as
   * the largest.
   */
  invertFrom(diagonal: Float64Array): void {
    this.strips.forEach(({ from, to, entries }, at) =>
      this.space.scoped((space) => {
        const before = this.strips.slice(0, at);
        const [border, corner] = [heldRows(entries, 0, from), heldRows(entries, from, to)];
        const solved = space.zeros(from, to - from);
        this.multiply(solved, border, before);
        space.addProduct(corner, flipped(border), solved);

        subtractFrom(diagonal.subarray(from, to), space.view(corner));
        space.call.invert(to - from, corner.address, corner.rowStep);

        space.view(border).values.fill(0);
        space.addProduct(border, solved, corner);
        for (const strip of before) {
          const mirror = flipped(heldRows(solved, strip.from, strip.to));
          space.addProduct(strip.entries, heldRows(border, 0, strip.to), mirror);
        }
      }),
    );
  }

  private multiply(out: Held, x: Held, strips: readonly Strip[]): void {
    for (const strip of strips) addStripProduct(this.space, out, strip, x);
  }
}

/** out += what one strip, and its mirror image, add to a symmetric matrix · x */
export function addStripProduct(space: Workspace, out: Held, { from, to, entries }: Strip, x: Held): void {
  space.addProduct(heldRows(out, from, to), flipped(heldRows(entries, 0, from)), heldRows(x, 0, from));
  space.addProduct(heldRows(out, 0, to), entries, heldRows(x, from, to));
}

function subtractFrom(diagonal: Float64Array, { values, stride }: Matrix): void {
  for (let at = 0; at < values.length; at++) values[at] *= -1;
  for (let row = 0; row < diagonal.length; row++) values[row * stride + row] += diagonal[row];
}
