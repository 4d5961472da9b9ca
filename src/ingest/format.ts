import type { ParsedFile, Provenance } from '../domain/parsed-file.js';
import type { Table } from './table/table.js';
import type { Tally } from './tally.js';

/** What a format makes of a file. `version` is set where the content tells it. */
export type Content = Partial<Pick<ParsedFile, 'claims' | 'edges' | 'lines' | 'dictionary'>> & {
  version?: string;
};

interface NamedFormat {
  /** What `--format` takes. */
  name: string;
  /** Absent for a format that anyone might write; the file's stem then names the source. */
  source?: Provenance;
}

/** A format of records, which is not a table. */
export interface TextFormat extends NamedFormat {
  /** Matches somewhere in the file's first lines. */
  opening: RegExp;
  read(lines: string[], tally: Tally): Content;
}

/** A column of a file with no header: the field it fills, if any, and what its cells look like. */
export type Slot<Field extends string = string> = [field: Field | null, looks?: RegExp];

/** A table, in CSV, TSV or a workbook alike. */
export interface TableFormat<Field extends string = string> extends NamedFormat {
  /** The titles that each field goes by, best first and divided by `|`. Case and punctuation are ignored. */
  columns: Record<Field, string>;
  /** The fields by which a header is recognised; of an inner list, one is enough. Absent if it has none. */
  required?: (Field | Field[])[];
  /** The layouts in which it is published without a header. */
  layouts?: Slot<Field>[][];
  /** Where two formats share a header, what a field's cells look like in this one. */
  looks?: Partial<Record<Field, RegExp>>;
  /** Marks the tables that are told apart only by the kinds they link, and so may be ambiguous. */
  plain?: true;
  read(table: Table<Field>): Content;
}

/** Checks a format's fields against each other. */
export function tableFormat<Field extends string>(
  format: Pick<TableFormat<Field>, 'columns'> & Omit<TableFormat<NoInfer<Field>>, 'columns'>,
): TableFormat {
  return format;
}
