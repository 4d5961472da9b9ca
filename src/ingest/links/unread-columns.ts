import { badFile, quoted } from '../bad-file.js';
import { cellValue, type Table } from '../table/table.js';

const ROW_NUMBERS = /^(id|index|no\.?|row|unnamed.*)$/i;

const waiver = (title: string): string => `--columns "ignore=${title}"`;

/** Watches a plain table's other columns: one that says whether, or how likely, a link holds must not pass unseen. */
export class UnreadColumns {
  /** Those that have held nothing but 0 and 1 so far. Labelled sets often list all their ones first. */
  private readonly switches: Set<{ title: string; at: number; off?: true }>;

  constructor(table: Table) {
    const unread = table.unread();
    const predicted = unread.find(({ title }) => /predict|probab/i.test(title));
    if (predicted)
      throw badFile(
        `the column ${quoted(predicted.title)} suggests that these links are predictions, which must not feed other predictions. If they are known links, add ${waiver(predicted.title)}.`,
      );
    this.switches = new Set(unread.filter(({ title }) => !ROW_NUMBERS.test(title)));
    for (const { title } of this.switches)
      table.tally.warn(1, `the column ${quoted(title)} is not read`, title);
  }

  see(cells: string[]): void {
    for (const column of this.switches) {
      const value = cellValue(cells[column.at]);
      if (/^(0(\.0)?|false|no)$/i.test(value)) column.off = true;
      else if (!/^(1(\.0)?|true|yes|)$/i.test(value)) this.switches.delete(column);
    }
  }

  check(): void {
    const title = [...this.switches].find(({ off }) => off)?.title;
    if (title)
      throw badFile(
        `the column ${quoted(title)} holds only 0 and 1, or no and yes. If the first means no link, add --columns "label=${title}"; if not, add ${waiver(title)}.`,
      );
  }
}
