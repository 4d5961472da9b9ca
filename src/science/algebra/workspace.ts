import type { Adjacency } from '../../domain/adjacency.js';
import { SimdModule } from '../simd-module.js';
import type { Held } from './held-matrix.js';
import { copyInto, matrix } from './matrix.js';
import type { Matrix } from './matrix.js';

type Routine =
  | 'multiply'
  | 'multiplyTriangle'
  | 'transpose'
  | 'addAndDivide'
  | 'invert'
  | 'sumRows'
  | 'maxRows'
  | 'largestMagnitude'
  | 'kthLargest'
  | 'positionsFrom';

/** The kernel works on whole tiles and cache lines. What it computes in the padding is never read. */
function padded(size: number, multiple: number): number {
  return Math.ceil(size / multiple) * multiple;
}

/**
 * Memory that the routines of assembly/kernel.ts work in. A large matrix that is used again and again has a
 * workspace of its own, so that it is never copied, and the garbage collector frees both together.
 */
export class Workspace extends SimdModule<Routine> {
  private static shared?: Workspace;

  constructor() {
    super('algebra');
  }

  /** For products whose factors are all copied in. */
  static get ofThread(): Workspace {
    return (Workspace.shared ??= new Workspace());
  }

  zeros(rows: number, columns: number): Held {
    const stride = padded(columns, 8);
    const address = this.reserveZeros(2 * padded(rows, 2) * stride);
    return { address, rows, columns, rowStep: 8 * stride, step: 8 };
  }

  /** Valid until memory is next reserved. */
  view({ address, rows, columns, rowStep }: Held): Matrix {
    const stride = rowStep / 8;
    return {
      rows,
      columns,
      stride,
      values: new Float64Array(this.call.memory.buffer, address, rows * stride),
    };
  }

  place(source: Matrix): Held {
    const held = this.zeros(source.rows, source.columns);
    copyInto(this.view(held), source);
    return held;
  }

  take(held: Held): Matrix {
    const copy = matrix(held.rows, held.columns);
    copyInto(copy, this.view(held));
    return copy;
  }

  /** Copies `out` in, lets `work` change it, and copies it back. */
  update(out: Matrix, work: (held: Held, space: this) => void): void {
    this.scoped(() => {
      const held = this.place(out);
      work(held, this);
      copyInto(out, this.view(held));
    });
  }

  /** out += a · b */
  addProduct(out: Held, a: Held, b: Held): void {
    // prettier-ignore
    this.call.multiply(
      out.rows, b.rows, out.columns, out.address, out.rowStep,
      a.address, a.rowStep, a.step, b.address, b.rowStep, b.step,
    );
  }

  product(a: Held, b: Held): Held {
    const out = this.zeros(a.rows, b.columns);
    this.addProduct(out, a, b);
    return out;
  }

  /** out = aᵀ. An odd side of `out` must end where its matrix does. */
  transpose(out: Held, a: Held): void {
    this.call.transpose(out.rows, out.columns, out.address, out.rowStep, a.address, a.rowStep);
  }

  /**
   * Joins to each row of `out`, by their sum or their largest, the rows of b that a row of `links` names,
   * from `firstRow` on. The columns of `out` must end where its matrix does.
   */
  joinRows(routine: 'sumRows' | 'maxRows', out: Held, links: Adjacency, b: Held, firstRow = 0): void {
    this.scoped(() => {
      const offsets = links.offsets.subarray(firstRow, firstRow + out.rows + 1);
      // The offsets count from the start of all targets, of which only these rows' are copied.
      const targets = this.copy(links.targets.subarray(offsets[0], offsets[out.rows])) - 4 * offsets[0];
      const shape = [padded(out.columns, 4), out.address, out.rowStep, b.address, b.rowStep];
      this.call[routine](out.rows, this.copy(offsets), targets, ...shape);
    });
  }
}
