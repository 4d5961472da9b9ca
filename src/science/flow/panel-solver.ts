import { NosographError } from '../../domain/nosograph-error.js';
import type { FlowSystem } from './flow-system.js';
import { LANES } from './kernel.js';
import type { Kernel } from './kernel.js';

/** A vector is done when each of its weights x² seems within twice (RELATIVE · x² + ABSOLUTE) of its limit. */
const RELATIVE = 6e-4;
const ABSOLUTE = 1.5e-8;
const MAX_SWEEPS = 2000;

/** Solves the flow system for 16 gene sets at a time, by successive over-relaxation. */
export class PanelSolver {
  readonly rows: number;
  /** The address of the result: rows × LANES weights, each lane of unit length. */
  readonly panel: number;
  private readonly step: number[];
  private readonly sourceOfRow: number;
  private readonly sources: number;
  private readonly omegas: number;
  private readonly moves: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly system: FlowSystem,
  ) {
    this.rows = system.rowOf.length;
    this.step = kernel.copyRows(system.step);
    this.panel = kernel.reserve(this.rows * LANES);
    this.sourceOfRow = kernel.reserve(this.rows);
    this.sources = kernel.reserve((this.rows + 1) * LANES);
    this.omegas = kernel.reserve(LANES);
    this.moves = kernel.reserve(LANES);
  }

  solve(sets: readonly Int32Array[]): void {
    const { kernel, panel } = this;
    const { damping, radius } = this.system;
    this.placeSources(sets);
    // Young's optimum.
    const omega = 2 / (1 + Math.sqrt(1 - radius ** 2));
    const omegas = kernel.floats(this.omegas, LANES).fill(omega);
    const before = new Float32Array(LANES).fill(1);
    const moves = kernel.floats(this.moves, LANES);
    for (let sweep = 0; omegas.some(Boolean); sweep++) {
      if (sweep === MAX_SWEEPS) {
        throw new NosographError(
          'NOT_CONVERGED',
          "Information flow did not converge. Check the gene network's weights.",
        );
      }
      kernel.call.relax(...this.step, panel, this.sourceOfRow, this.omegas, ABSOLUTE / RELATIVE, this.moves);
      for (let lane = 0; lane < LANES; lane++) {
        if (errorLeft(moves[lane], before[lane], omega - 1, damping) <= RELATIVE) omegas[lane] = 0;
      }
      before.set(moves);
    }
    kernel.call.squareToUnit(this.rows, panel);
  }

  /** Sets b, scaled so that each lane's largest entry is 1, and starts from b + step · b, which is sparse work. */
  private placeSources(sets: readonly Int32Array[]): void {
    const { kernel, rows, sources } = this;
    const { rowOf, scale } = this.system;
    const [, offsets, targets, weights] = this.step;
    kernel.floats(this.panel, rows * LANES).fill(0);
    // Rows without a source, which are most, all point to one line of zeros.
    const sourceOfRow = kernel.integers(this.sourceOfRow, rows).fill(sources);
    const lines = kernel.floats(sources, (rows + 1) * LANES).fill(0, 0, LANES);
    let used = LANES;
    sets.forEach((genes, lane) => {
      const largest = genes.reduce((most, gene) => Math.max(most, scale[gene]), Number.MIN_VALUE);
      for (const gene of genes) {
        const row = rowOf[gene];
        if (sourceOfRow[row] === sources) {
          sourceOfRow[row] += 4 * used;
          lines.fill(0, used, (used += LANES));
        }
        const b = scale[gene] / largest;
        lines[(sourceOfRow[row] - sources) / 4 + lane] = b;
        kernel.call.spread(offsets, targets, weights, row, b, this.panel + 4 * lane);
      }
    });
  }
}

/**
 * The sum of all moves to come, if they go on shrinking as the last two did. None can really shrink faster than
 * the `fastest` rate: a smaller move is an oscillation that passes through zero.
 */
function errorLeft(move: number, before: number, fastest: number, slowest: number): number {
  const rate = Math.max(fastest, Math.min(slowest, move / before));
  return move === 0 ? 0 : (Math.max(move, fastest * before) * rate) / (1 - rate);
}
