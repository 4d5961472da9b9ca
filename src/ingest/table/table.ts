import { badFile, quoted } from '../bad-file.js';
import type { Tally } from '../tally.js';
import { eachDataRow } from './each-data-row.js';
import type { Placement } from './placement.js';

/** A row's cells by field. A missing column or value is the empty string. */
export type Row<Field extends string = string> = Readonly<Record<Field, string>>;

const MISSING = /^(-+|\.|\?|NA|[nN]\/[aA]|NaN|nan|null|NULL|None|<NA>|\\N|#N\/A|#[A-Z/0]+[!?])$/;

/** A cell's value: nothing for the usual marks of a gap, and the text in a spreadsheet's ="…" guard. */
export function cellValue(cell = ''): string {
  if (cell.length < 8 && MISSING.test(cell)) return '';
  return cell[0] === '=' ? cell.replace(/^="(.*)"$/, '$1') : cell;
}

/** A grid as one format sees it. */
export class Table<Field extends string = string> {
  /** The first rows, for what must be decided about a whole column. */
  readonly sample: Row<Field>[];
  private readonly fields: Field[];
  private readonly positions: number[];

  constructor(
    private readonly placement: Placement,
    readonly tally: Tally,
  ) {
    const { columns, header, sample } = placement;
    for (const [first, ...others] of columns.values()) {
      if (others.length > 0 && sample.some(({ cells }) => others.some((at) => cells[at] !== cells[first])))
        throw badFile(
          `several columns are titled ${quoted(header?.cells[first] ?? '')}. Rename one, or list the fields in order with --columns.`,
          header?.line,
        );
    }
    this.fields = [...columns.keys()] as Field[];
    this.positions = [...columns.values()].map(([first]) => first);
    this.sample = sample.map(({ cells }) => this.fill(this.blankRow(), cells));
  }

  has(field: Field): boolean {
    return this.placement.columns.has(field);
  }

  /** The title of a field's column, if the file has a header. */
  title(field: Field): string | undefined {
    return this.placement.header?.cells[this.placement.columns.get(field)?.[0] ?? -1];
  }

  /** Whether the user said which column this is. */
  isChosen(field: Field): boolean {
    return this.placement.chosen.includes(this.placement.columns.get(field)?.[0] ?? -1);
  }

  /** The titled columns that no field reads and the user has not waived, with their first values. */
  unread(): { title: string; at: number; values: string[] }[] {
    const { header, chosen, sample } = this.placement;
    return (header?.cells ?? []).flatMap((title, at) =>
      !title || this.positions.includes(at) || chosen.includes(at)
        ? []
        : { title, at, values: sample.map(({ cells }) => cellValue(cells[at])).filter(Boolean) },
    );
  }

  /** Visits each row of data. `take` returns a reason to skip it, or nothing. The row object is reused. */
  each(take: (row: Row<Field>, line: number, cells: string[]) => string | undefined): void {
    const { grid, header, sample, width } = this.placement;
    const row = this.blankRow();
    eachDataRow({ grid, header, sample, width }, this.tally, (cells, line) =>
      take(this.fill(row, cells), line, cells),
    );
  }

  private blankRow(): Record<Field, string> {
    const fields = Object.keys(this.placement.format.columns);
    return Object.fromEntries(fields.map((field) => [field, ''])) as Record<Field, string>;
  }

  private fill(row: Record<Field, string>, cells: string[]): Row<Field> {
    for (let at = 0; at < this.fields.length; at++)
      row[this.fields[at]] = cellValue(cells[this.positions[at]]);
    return row;
  }
}
