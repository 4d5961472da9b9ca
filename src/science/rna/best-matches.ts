import { neighbours } from '../../domain/adjacency.js';
import { heldColumns, heldRows } from '../algebra/held-matrix.js';
import type { Held } from '../algebra/held-matrix.js';
import { rowOf } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import { Workspace } from '../algebra/workspace.js';
import type { Training } from '../prediction/training.js';
import { resemblanceTable } from './disease-resemblance.js';
import type { Profiles } from './profiles.js';

const STRIP = 32;

/** How much each disease resembles its best match in each profile, and the similarities that follow from that. */
export class BestMatches {
  readonly space = new Workspace();
  /** Diseases × profiles. */
  readonly table: Held;
  private readonly degrees: number;

  constructor(
    readonly profiles: Profiles,
    { diseases, space: diseaseSpace }: Training,
  ) {
    const { space } = this;
    this.degrees = space.copy(profiles.degrees);
    this.table = space.zeros(diseases.length, profiles.sizes.length);
    space.scoped(() => {
      const resemblance = space.zeros(diseases.length, diseases.length);
      resemblanceTable(diseaseSpace, diseases, space.view(resemblance));
      for (let from = 0; from < diseases.length; from += STRIP) {
        const to = Math.min(from + STRIP, diseases.length);
        space.scoped(() => {
          const strip = space.zeros(profiles.sizes.length, to - from);
          space.joinRows('maxRows', strip, profiles.diseases, heldColumns(resemblance, from, to));
          space.transpose(heldRows(this.table, from, to), strip);
        });
      }
    });
  }

  /** One disease's best match in every profile. */
  of(disease: number): Float64Array {
    return rowOf(this.space.view(this.table), disease).slice();
  }

  similarity(a: number, b: number): number {
    const { diseases, degrees } = this.profiles;
    const { values, stride } = this.space.view(this.table);
    const matched = (from: number, to: number): number =>
      neighbours(diseases, from).reduce((sum, disease) => sum + values[disease * stride + to], 0);
    return (matched(a, b) + matched(b, a)) / (degrees[a] + degrees[b]);
  }

  /** Writes the similarities of the profiles from `top` on with those from `left` on over a block of zeros. */
  fill(block: Held, top: number, left: number): Held {
    const { space, table, degrees } = this;
    const { rows, columns } = block;
    space.scoped(() => {
      const [mirror, turned] = [space.zeros(columns, rows), space.zeros(rows, columns)];
      space.joinRows('sumRows', block, this.profiles.diseases, heldColumns(table, left, left + columns), top);
      space.joinRows('sumRows', mirror, this.profiles.diseases, heldColumns(table, top, top + rows), left);
      space.transpose(turned, mirror);
      const places = [block.address, block.rowStep, turned.address, turned.rowStep];
      space.call.addAndDivide(rows, columns, ...places, degrees + 8 * top, degrees + 8 * left);
    });
    return block;
  }

  /** Shows `use` the first columns of some rows, which it must not keep. */
  withRows<T>(top: number, rows: number, columns: number, use: (block: Matrix) => T): T {
    return this.space.scoped((space) => use(space.view(this.fill(space.zeros(rows, columns), top, 0))));
  }
}
